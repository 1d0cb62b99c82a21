import { reloadForMissingScreen } from './missing-screen.ts';
import { takeUpdatesAtHome } from './updates.ts';

const QUIET_MS = 5000;

export function keepOffline(): void {
  if (import.meta.env.MODE !== 'production') return;
  reloadForMissingScreen();
  try {
    // Plain HTTP has no service workers, and a browser's policy can make merely naming them throw.
    if (!navigator.serviceWorker || !navigator.locks) return;
  } catch {
    return;
  }

  let started = false;
  const keep = () => {
    if (!started) return;
    navigator.serviceWorker
      .register('service-worker.js')
      .then((registration) => registration.active && registration.update())
      // The game plays without it, and this is tried again.
      .catch(() => {});
  };
  takeUpdatesAtHome(keep);
  addEventListener('online', keep);
  whenQuiet(() => {
    started = true;
    keep();
  });
}

/** Waits until nobody is tapping and nothing is loading, so that keeping the game never slows down starting one. */
function whenQuiet(action: () => void): void {
  let timer = 0;
  const done = new AbortController();
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (document.readyState !== 'complete' || document.querySelector('.loading')) return wait();
      done.abort();
      action();
    }, QUIET_MS);
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, wait, { capture: true, signal: done.signal });
  wait();
}
