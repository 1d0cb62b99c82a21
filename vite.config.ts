import { defineConfig } from 'vite';
import { compileMessages } from './scripts/compile-messages.js';

export default defineConfig({
  root: 'src/web',
  // Relative, so that the build works from any folder of any host.
  base: './',
  plugins: [compileMessages()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
