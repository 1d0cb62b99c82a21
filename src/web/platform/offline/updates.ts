import { computed, effect, signal } from '@preact/signals';
import { route } from '../location.ts';
import { KEY_PREFIX } from '../storage.ts';

/** Held by every tab that is anywhere but Home. The browser lets go of it for a tab that closes or crashes. */
const BUSY = `${KEY_PREFIX}busy`;
const LOOK_EVERY_MS = 1000;

/** A downloaded release takes over only while every open tab is at Home, where a reload loses nothing. */
export function takeUpdatesAtHome(lookForUpdate: () => void): void {
  const { serviceWorker, locks } = navigator;
  const atHome = computed(() => route.value.screen === 'home');
  const replaced = signal(false);

  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker of all holds the release that is already running.
    replaced.value = controlled;
    controlled = true;
  });

  async function takeUpdate() {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting || document.querySelector('dialog[open]')) return;
    const { held = [] } = await locks.query();
    if (atHome.peek() && !held.some(({ name }) => name === BUSY)) waiting.postMessage('take-over');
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
