import { signal } from '@preact/signals';

/** Set when something failed to load that leaves no hole of its own to say so in, such as a translation. */
export const fileMissing = signal(false);

/**
 * A page left open across a release asks for files that the host no longer has. If that leaves it
 * with no screen, there is no game to interrupt, so it fetches the new release at the same address.
 */
export function reloadForMissingScreen(): void {
  const openedAt = location.href;
  addEventListener('vite:preloadError', async () => {
    const wanted = location.href;
    // This page is already the result of loading that address, and another reload could go on for ever.
    if (wanted === openedAt) return;
    // With no network, a reload would swap our own message for the browser's error page.
    const answer = await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
    if (answer?.ok && location.href === wanted && !document.querySelector('main')) location.reload();
  });
}
