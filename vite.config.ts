import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import globalData from '@csstools/postcss-global-data';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import customMedia from 'postcss-custom-media';
import { defineConfig } from 'vite';
import { compileMessages } from './scripts/compile-messages.js';
import { offline } from './scripts/offline.js';
import { singleFile } from './scripts/single-file.js';

// The oldest browsers are declared in package.json.
const target = browserslistToEsbuild();

const classesByPrefix = new Map<string, string[]>();

/** Every class name is downloaded twice, in a script and in a style sheet, so a build numbers each file's classes. */
function generateScopedName(name: string, file: string): string {
  const path = relative(import.meta.dirname, file).replaceAll('\\', '/');
  // Two files may share a prefix, and then they share its numbers.
  const prefix = createHash('sha256').update(path).digest('base64url').slice(0, 3);
  const classes = [...new Set(classesByPrefix.get(prefix)).add(`${path} ${name}`)];
  classesByPrefix.set(prefix, classes);
  return `_${prefix}${classes.indexOf(`${path} ${name}`).toString(36)}`;
}

const site = () => ({
  plugins: [compileMessages(), offline()],
  build: {
    target,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Its list of every later file would be downloaded before the first deal.
    modulePreload: false,
    license: { fileName: 'licences.txt' },
    // One script reaches the first deal. Left alone, each part shared with another screen would be a request of its own.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'home', tags: ['$initial' as const] }] } } },
  },
});

const oneFile = () => ({
  plugins: [compileMessages(), singleFile()],
  publicDir: false as const,
  build: { target, outDir: '../../dist', emptyOutDir: false, modulePreload: false },
});

export default defineConfig(({ command, mode }) => ({
  root: 'src/web',
  // Relative, so that the build works from any folder of any host.
  base: './',
  // The dev server's scan for dependencies does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  css: {
    modules: command === 'build' ? { generateScopedName } : {},
    // Lets every style sheet use the breakpoints that the tokens name.
    postcss: { plugins: [globalData({ files: [`${import.meta.dirname}/src/web/ui/tokens.css`] }), customMedia()] },
  },
  ...(mode === 'single-file' ? oneFile() : site()),
}));
