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
  ];
}
