import { deleteAllRows } from './database.ts';
import { KEY_PREFIX } from './keys.ts';
import { SET_ASIDE } from './storage.ts';
import { thisTab } from './this-tab.ts';

/** Saved data that could not be read, exactly as it was found. */
export interface SetAside {
  key: string;
  name: string;
  at: number;
  text: string;
  area: Storage;
}

function ourKeys(): { area: Storage; key: string }[] {
  return (['localStorage', 'sessionStorage'] as const).flatMap((name) => {
    try {
      const area = window[name];
      return Object.keys(area).flatMap((key) => (key.startsWith(KEY_PREFIX) ? [{ area, key }] : []));
    } catch {
      // A browser that forbids the storage has nothing in it.
      return [];
    }
  });
}

export function setAsideData(): SetAside[] {
  return ourKeys()
    .flatMap(({ area, key }) => {
      const [name = '', time] = key.slice(KEY_PREFIX.length).split(SET_ASIDE);
      if (time === undefined) return [];
      return [{ key, name, at: new Date(Number(time)).getTime() || 0, text: area.getItem(key) ?? '', area }];
    })
    .sort((a, b) => b.at - a.at);
}

/** Other apps on the same host share the storage, so this removes only what is ours. */
export async function deleteEverything(): Promise<void> {
  // First, so that if it fails nothing has gone.
  await deleteAllRows();
  for (const { area, key } of ourKeys()) area.removeItem(key);
  thisTab.value = {};
  // This fails where there are no service workers, and so no offline copy either.
  await deleteOfflineCopy().catch(() => {});
}

async function deleteOfflineCopy(): Promise<void> {
  const home = new URL('.', location.href).href;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope === home) await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${KEY_PREFIX}${home} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
}
