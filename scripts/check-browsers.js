// Lints the built page, dependencies and all, for whatever package.json's `browserslist` cannot run and the build
// cannot lower. Takes the folder to search.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import DoIUse from 'doiuse/lib/DoIUse.js';
import postcss from 'postcss';
import { root, stop, tool } from './run.js';

/** Without these a page looks or feels a little plainer, and still works. */
const OPTIONAL_STYLES = [
  'css-color-adjust',
  'css-containment',
  'css-focus-visible',
  'css-overscroll-behavior',
  'css-resize',
  'css-touch-action',
  'css-paged-media',
  'text-size-adjust',
  'css-text-wrap-balance',
];
/** What `src/web/platform/polyfills.ts` supplies. */
const SUPPLIED = ['ArrayPrototypeAt', 'ArrayFindLast', 'ArrayFindLastIndex', 'ObjectHasOwn'];
/** Preact's signals name the first only as a key, and `@scure/base` calls the second only where it exists. */
const NEVER_NEEDED = ['SymbolDispose', 'Uint8ArrayFromBase64'];
/** Too new, and unknown to the two tools. */
const NEWER_STYLE = /^(translate|rotate|scale):|color-mix\(|^content:.*["')] ?\/ ?["']/;
const NEWER_SCRIPT =
  /\(\?<[=!]|\b(?:AbortSignal\.(?:any|timeout)|URL\.canParse|new (?:Dec|C)ompressionStream|checkVisibility|showPopover|structuredClone|BroadcastChannel|requestSubmit|requestIdleCallback)\b/g;

const folder = process.argv[2] ?? join(root, 'dist', 'web', 'assets');
const built = (ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');

const scripts = built('.js');
const found = new Set(scripts.match(NEWER_SCRIPT));
for (const [, guarded] of scripts.matchAll(/["'`](\w+)["'`] ?in globalThis/g)) found.delete(guarded);

const styles = postcss.parse(built('.css'));
styles.walkAtRules('supports', (guarded) => void guarded.remove());
styles.walkDecls((style) => void (NEWER_STYLE.test(`${style}`) && found.add(style.prop)));
const onFeatureUsage = ({ feature, featureData }) => featureData.missing && found.add(feature);
await postcss([new DoIUse({ ignore: OPTIONAL_STYLES, onFeatureUsage })]).process(styles, {
  from: join(root, 'package.json'),
});

const scriptsPass = tool('es-check', 'es-check', [
  '--checkBrowser',
  '--checkFeatures',
  '--module',
  `--ignore=${[...SUPPLIED, ...NEVER_NEEDED]}`,
  `--files=${folder.replaceAll('\\', '/')}/*.js`,
]);
if (found.size > 0) stop(`A supported browser lacks: ${[...found].sort().join(', ')}`);
process.exitCode = scriptsPass ? 0 : 1;
