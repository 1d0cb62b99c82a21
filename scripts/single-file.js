import { readFileSync } from 'node:fs';
import { viteSingleFile } from 'vite-plugin-singlefile';

const ICON = new URL('../src/web/icon.svg', import.meta.url);

/** Vite plugins that put the whole game, fonts and pictures too, into one-hundred.html. */
export function singleFile() {
  return [
    {
      // Vite inlines everything but this.
      name: 'inline-icon',
      transformIndexHtml: {
        order: 'pre',
        handler: (html) => html.replace('./icon.svg', `data:image/svg+xml;base64,${readFileSync(ICON, 'base64')}`),
      },
    },
    viteSingleFile({ outputFileName: 'one-hundred.html' }),
    {
      // A page opened from a file may not start a worker, and this one does not try, but Vite still emits its script.
      name: 'drop-workers',
      generateBundle(_, bundle) {
        for (const name of Object.keys(bundle)) if (/\.worker-[\w-]+\.js$/.test(name)) delete bundle[name];
      },
    },
  ];
}
