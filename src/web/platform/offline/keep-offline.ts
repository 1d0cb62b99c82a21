import { computed, effect, signal } from '@preact/signals';
import { KEY_PREFIX } from '../keys.ts';
import { route } from '../location.ts';

/** Held by every tab that is anywhere but Home. The browser lets go of it for a tab that closes or crashes. */
const BUSY = `${KEY_PREFIX}busy`;
const WORKER = 'service-worker.js';
const LOOK_EVERY_MS = 1000;
/** Time for a poor network to bring the first game before it is asked for all the rest. */
const HEAD_START_MS = 5000;

/** Whether this device could open the game with no network. */
export const offlineCopy = signal<'kept' | 'coming' | 'impossible'>(
  import.meta.env.MODE === 'single-file' ? 'kept' : 'impossible',
);

export function keepOffline(): void {
  try {
    // Plain HTTP has no service workers, and a browser's policy can make merely naming them throw.
    if (!navigator.serviceWorker) return;
  } catch {
    return;
  }
  const { serviceWorker } = navigator;
  offlineCopy.value = 'coming';
  serviceWorker.ready.then(() => {
    offlineCopy.value = 'kept';
  });

  let started = false;
  function keep() {
    if (!started) return;
    serviceWorker
      .register(WORKER)
      .then((registration) => registration.active && registration.update())
      // The game plays without it, and this is tried again.
      .catch(() => {});
  }
  function start() {
    started = true;
    keep();
  }
  // Safari before 15.2 has no locks. There an update waits until every tab has closed.
  if (navigator.locks) takeUpdatesAtHome(keep);
  addEventListener('online', keep);
  addEventListener('load', () => setTimeout(start, HEAD_START_MS));
}

/** A downloaded release takes over only while every open tab is at Home, where a reload loses nothing. */
function takeUpdatesAtHome(lookForUpdate: () => void): void {
  const { serviceWorker, locks } = navigator;
  const atHome = computed(() => route.value.screen === 'home');
  const replaced = signal(false);

  serviceWorker.addEventListener('message', ({ data, source }) => {
    // A copy of the game in a folder above ours has a worker that can reach this tab too.
    if (!(source instanceof ServiceWorker) || source.scriptURL !== new URL(WORKER, location.href).href) return;
    replaced.value = [...document.scripts].every(({ src }) => src !== data.inUse);
  });

  let asked: ServiceWorker | undefined;
  async function takeUpdate() {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting || waiting === asked || document.querySelector('dialog[open]')) return;
    const { held = [] } = await locks.query();
    if (!atHome.peek() || held.some(({ name }) => name === BUSY)) return;
    asked = waiting;
    waiting.postMessage('use-release');
  }

  effect(() => {
    if (!atHome.value) {
      let leave = () => {};
      const left = new Promise<void>((resolve) => {
        leave = resolve;
      });
      locks.request(BUSY, { mode: 'shared' }, () => left).catch(() => {});
      return leave;
    }
    if (replaced.value) return location.reload();
    lookForUpdate();
    const timer = setInterval(() => takeUpdate().catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
}
