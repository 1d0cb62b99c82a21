import { readRows, stopWaitingForRows } from '../platform/live-rows.ts';
import { isStored } from '../platform/storage.ts';
import { unfoldedSources } from './players.ts';

/** "Not you?" moves the sums of this many of the latest sources. */
const SOURCES_KEPT_APART = 30;
/** Some browsers never answer when their database is opened, and the game must still start. */
const PATIENCE_MS = 5000;

/** Resolves when the device's players have been read, so that no screen takes a returning child for a new one. */
export function openPlayers(): Promise<unknown> {
  return new Promise((resolve) => {
    let isRead = false;
    setTimeout(() => resolve(isRead || stopWaitingForRows()), PATIENCE_MS);
    readRows()
      .then(() => {
        isRead = true;
        return tidy();
      })
      // A part that cannot be fetched is tried again at the next visit.
      .then(resolve, resolve);
  });
}

async function tidy(): Promise<void> {
  if ((['facts', 'homework', 'help'] as const).some(isStored))
    await (await import('./upgrade-players.ts')).upgradePlayers();
  if (unfoldedSources().size <= SOURCES_KEPT_APART) return;
  import('./change-players.ts').then(
    ({ foldOlderSources }) => foldOlderSources(SOURCES_KEPT_APART),
    () => {},
  );
}
