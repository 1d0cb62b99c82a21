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
  whenUnhurried(() => {
    started = true;
    keep();
  });
}

/** Keeping the game must not slow down starting one, so it waits for dealt cards, or for a lull away from the board. */
function whenUnhurried(action: () => void): void {
  let timer = 0;
  const listening = new AbortController();
  const act = () => {
    listening.abort();
    action();
  };
  const wait = () => {
    clearTimeout(timer);
    if (document.querySelector('.board .hand [data-card]')) return act();
    const loading = () => document.readyState !== 'complete' || document.querySelector('.loading, .board');
    timer = window.setTimeout(() => (loading() ? wait() : act()), QUIET_MS);
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, wait, { capture: true, signal: listening.signal });
  wait();
}
