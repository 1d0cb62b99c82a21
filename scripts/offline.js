import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { routes, SERVER_SCREENS } from '../src/web/routes.ts';

const WORKER = new URL('../src/web/platform/offline/service-worker.ts', import.meta.url);
/** Whatever loads the socket client is no use without a server. */
const NEEDS_SERVER =
  /\/src\/web\/screens\/(?:online\/[\w-]+\.screen|teach\/live\/[\w.-]+|set-homework\/ForClass)\.tsx$/;

/** A Vite plugin that makes the app installable, and writes the service worker with this release's files. */
export function offline() {
  return {
    name: 'offline',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-maskable.png' }, injectTo: 'head' },
    ],
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
        const entry = chunks.find(({ isEntry }) => isEntry);
        const files = filesForPlayingOffline(entry, chunks).filter((file) => file in bundle);
        const source = readFileSync(WORKER, 'utf8');
        const id = createHash('sha256')
          .update(source + bundle['index.html'].source + files)
          .digest('hex')
          .slice(0, 12);
        const { code } = await transformWithOxc(source, 'service-worker.ts', { sourcemap: false });
        const release = JSON.stringify({
          id,
          entry: entry.fileName,
          files,
          screens: Object.keys(routes),
          serverScreens: SERVER_SCREENS,
        });
        this.emitFile({
          type: 'asset',
          fileName: 'service-worker.js',
          // It runs as a classic script, since not every browser takes a module for a worker.
          source: `const RELEASE = ${release};\n${code.replace(/^export \{\};?$/m, '')}`,
        });
      },
    },
  };
}

/** Whatever the page can come to load without opening a screen that needs a server. */
function filesForPlayingOffline(entry, chunks) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const reached = new Set([entry]);
  for (const { imports, dynamicImports } of reached) {
    for (const next of [...imports, ...dynamicImports].map((name) => byName.get(name))) {
      if (next && !next.moduleIds.some((id) => NEEDS_SERVER.test(id))) reached.add(next);
    }
  }

  const files = [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...viteMetadata.importedCss,
    ...viteMetadata.importedAssets,
  ]);
  return [...new Set(files)].sort();
}
