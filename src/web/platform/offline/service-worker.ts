// Keeps each release whole in a cache of its own. scripts/offline.js builds this file, which can import nothing.
export type {};

declare const RELEASE: {
  id: string;
  /** The script that this release's page loads. */
  entry: string;
  /** Each name holds a hash of the file's content. */
  files: string[];
  /** The first part of every route. */
  screens: string[];
  /** The screens whose code is not kept, because they are no use without a server. */
  serverScreens: string[];
};

// TypeScript's own worker types cannot share a project with the page's.
interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; postMessage(message: unknown): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const HOME = self.registration.scope;
// Copies of the game in other folders of the same host have caches of their own.
const OURS = `one-hundred:${HOME} `;
const CACHE = OURS + RELEASE.id;
/** A copy of the page under this name, in one cache only, says which release is in use. */
const IN_USE = `${HOME}release-in-use`;
const DOWNLOADS_AT_ONCE = 3;
/** How long a page that could open without the host waits for it. */
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver().then(() => self.clients.claim())));
self.addEventListener('message', (event) => {
  if (event.data === 'use-release') event.waitUntil(takeOver());
});
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(HOME)) return;
  const [path = ''] = url.slice(HOME.length).split(/[?#]/);
  if (path.startsWith('assets/')) return event.respondWith(kept(url).then((file) => file ?? fetch(event.request)));
  if (mode !== 'navigate') return;
  if (path === '' || path === 'index.html') return event.respondWith(page(event));
  // Mail and chat escape the `#` of a link, or drop it. The page mends whatever it is handed.
  const toPage = () => Response.redirect(`${HOME}#/${url.slice(HOME.length)}`);
  if (/^(index\.html)?%(25)*23/.test(path)) return event.respondWith(Promise.resolve(toPage()));
  // Without its `#`, it could also be a folder of the host's.
  const [first = ''] = path.toLowerCase().split('/').filter(Boolean);
  if (RELEASE.screens.includes(first)) event.respondWith(hostsOr(toPage(), event.request, PATIENCE_MS));
});

async function page(event: WorkerEvent): Promise<Response> {
  const ours = (await kept(IN_USE)) ?? (await kept(HOME, CACHE));
  if (!ours) {
    // Something has emptied the cache.
    event.waitUntil(keepRelease().catch(() => {}));
    return fetch(event.request);
  }
  const [, screen = '', more] = /#\/?([^/?]*)\/?([^?]*)/.exec(event.request.url) ?? [];
  if (!RELEASE.serverScreens.includes(screen)) return ours;
  // These screens must be of the server's own release: it has no other's files, and lets no other's socket in.
  // Of them only the teacher's first page is any use without it.
  return hostsOr(ours, event.request, screen === 'teach' && !more ? PATIENCE_MS : undefined);
}

/** The host's answer, unless it fails, or takes longer than `patienceMs`. */
function hostsOr(ours: Response, request: Request, patienceMs?: number): Promise<Response> {
  return new Promise((answer) => {
    if (patienceMs) setTimeout(() => answer(ours), patienceMs);
    fetch(request).then(
      (theirs) => answer(theirs.status < 400 ? theirs : ours),
      () => answer(ours),
    );
  });
}

/** From any release: a tab can start a game in the instant before a new one takes over. */
function kept(url: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Fails unless all of it arrives. What did arrive stays, so the next try on a poor network has less to do. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = [...RELEASE.files];
  const keepFiles = async () => {
    for (let file = wanted.pop(); file; file = wanted.pop()) {
      await cache.put(file, (await kept(file)) ?? (await download(file)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepFiles));

  // The page goes in last, so a cache that has the page has everything.
  const response = await fetch(HOME, { cache: 'no-cache' });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.entry)) throw new Error('The host has a different release');
  // Made anew, because a browser refuses to show a kept response that came by a redirect.
  await cache.put(HOME, new Response(html, { headers: response.headers }));
}

async function download(file: string): Promise<Response> {
  // Some static hosts answer a missing file with the home page, and a Wi-Fi sign-in page answers everything.
  const sound = ({ ok, headers }: Response) => ok && !headers.get('content-type')?.includes('text/html');
  for (const cache of ['default', 'reload'] as const) {
    const response = await fetch(file, { cache, priority: 'low' });
    if (sound(response)) return response;
  }
  throw new Error(`${file} did not arrive`);
}

/**
 * Puts this release in use, whichever worker is serving. Workers are left to change places when the last tab has closed:
 * under an open page, Chromium waits for the old one to fall idle, and a request made at that instant can hang.
 */
async function takeOver(): Promise<void> {
  const ours = await kept(HOME, CACHE);
  if (!ours) return;
  await (await caches.open(CACHE)).put(IN_USE, ours);
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(OURS));
  for (const name of oldestFirst) if (name !== CACHE) await (await caches.open(name)).delete(IN_USE);
  await dropReleases(oldestFirst.slice(0, oldestFirst.indexOf(CACHE)));
  for (const tab of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (tab.url.startsWith(HOME)) tab.postMessage({ inUse: HOME + RELEASE.entry });
  }
}

/** The last whole release before this one stays, for a tab still running it. */
async function dropReleases(oldestFirst: string[]): Promise<void> {
  let spared = false;
  for (const name of oldestFirst.reverse()) {
    if (!spared && (await kept(HOME, name))) spared = true;
    else await caches.delete(name);
  }
}
