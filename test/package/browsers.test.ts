// The build lowers syntax to what package.json's `browserslist` can read. These catch what it cannot lower.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import DoIUse from 'doiuse/lib/DoIUse.js';
import postcss from 'postcss';
import { expect, test } from 'vitest';

const ASSETS = 'dist/web/assets';
const built = (ending) =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${ASSETS}/${name}`, 'utf8'))
    .join('\n');

/** Without these a page looks or feels a little plainer, and still works. */
const OPTIONAL = [
  'css-overscroll-behavior',
  'css-resize',
  'css-touch-action',
  'css-paged-media',
  'text-size-adjust',
  'css-text-wrap-balance',
];
/** Too new, and unknown to Can I Use's own detection. */
const NEWER_STYLE = /^(translate|rotate|scale):|color-mix\(|^content:.*["')] ?\/ ?["']/;
const NEWER_SCRIPT =
  /\(\?<[=!]|\b(?:AbortSignal\.(?:any|timeout)|URL\.canParse|new (?:Dec|C)ompressionStream|checkVisibility|showPopover)\b/g;

async function unsupportedStyles(css) {
  const found = new Set();
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && found.add(feature);
  const root = postcss.parse(css);
  root.walkAtRules('supports', (guarded) => void guarded.remove());
  root.walkDecls((style) => void (NEWER_STYLE.test(`${style}`) && found.add(style.prop)));
  await postcss([new DoIUse({ ignore: OPTIONAL, onFeatureUsage })]).process(root, { from: 'package.json' });
  return [...found].sort();
}

test('the styles need nothing that a supported browser lacks, outside @supports', async () => {
  expect(await unsupportedStyles('a:has(b){translate:1px}')).toEqual(['css-has', 'translate']);
  expect(await unsupportedStyles(built('.css'))).toEqual([]);
});

test('the scripts call nothing that a supported browser lacks', () => {
  // Preact's signals name `Symbol.dispose` only as a key, which does no harm where it is undefined.
  const words = [
    'node_modules/es-check/lib/cli/index.js',
    '--checkBrowser',
    '--checkFeatures',
    '--module',
    '--ignore=SymbolDispose',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...words, `--files=${ASSETS}/*.js`], {
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
  expect(built('.js').match(NEWER_SCRIPT)).toBeNull();
});
