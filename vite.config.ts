import globalData from '@csstools/postcss-global-data';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import customMedia from 'postcss-custom-media';
import { defineConfig } from 'vite';
import { chunkGroups } from './scripts/chunks.js';
import { compileMessages } from './scripts/compile-messages.js';
import { offline } from './scripts/offline.js';
import { singleFile } from './scripts/single-file.js';

// The oldest browsers are declared in package.json.
const target = browserslistToEsbuild();

const site = () => ({
  plugins: [compileMessages(), offline()],
  build: {
    target,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
});

const oneFile = () => ({
  plugins: [compileMessages(), singleFile()],
  publicDir: false as const,
  build: { target, outDir: '../../dist', emptyOutDir: false, modulePreload: false },
});

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // Relative, so that the build works from any folder of any host.
  base: './',
  // The dev server's scan for dependencies does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  // Lets every style sheet use the breakpoints that the tokens name.
  css: {
    postcss: { plugins: [globalData({ files: [`${import.meta.dirname}/src/web/ui/tokens.css`] }), customMedia()] },
  },
  ...(mode === 'single-file' ? oneFile() : site()),
}));
