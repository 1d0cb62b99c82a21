import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';

/** Every key of ours begins with this: other apps on the same static host share the storage. */
export const KEY_PREFIX = 'one-hundred:';
/** Follows a key, and is followed by a time, on a copy of data that could not be read. */
export const SET_ASIDE = ':set-aside:';

/** Set when something went wrong that the player should know of. */
export const storageTrouble = signal<'set-aside' | 'cannot-save' | undefined>(undefined);

interface Stored<Data> {
  /** Follows this tab's writes and other tabs'. */
  readonly current: ReadonlySignal<Data | undefined>;
  /** Reads the storage afresh. Use it before a write that builds on what is there. */
  read(): Data | undefined;
  /** `undefined` deletes. If the device cannot save, the data lasts as long as the page. */
  write(data: Data | undefined): void;
}

interface Format<Data> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  /** `'tab'` lasts through a reload, but no longer than the tab. */
  lasts?: 'device' | 'tab';
}

/** One versioned value on this device, kept as `{ "version": 1, "data": … }`. */
export function stored<Data>({ name, version, schema, lasts = 'device' }: Format<Data>): Stored<Data> {
  const key = KEY_PREFIX + name;
  const envelope = v.object({ version: v.literal(version), data: schema });
  // Merely naming the storage throws where a browser's policy blocks it.
  const area = () => (lasts === 'tab' ? sessionStorage : localStorage);
  const current = signal<Data | undefined>(undefined);
  let lastText: string | null = null;
  let unreadable = false;

  function read(): Data | undefined {
    try {
      const text = area().getItem(key);
      if (text !== lastText) {
        lastText = text;
        const data = text === null ? undefined : parse(text);
        unreadable = text !== null && data === undefined;
        current.value = data;
        setAside();
      }
    } catch {
      storageTrouble.value = 'cannot-save';
    }
    return current.peek();
  }

  function parse(text: string): Data | undefined {
    try {
      return v.parse(envelope, JSON.parse(text.trim())).data;
    } catch {
      return undefined;
    }
  }

  /** Throws if there is no room for the copy, which keeps `write` from covering the original. */
  function setAside(): void {
    if (!unreadable || lastText === null) return;
    area().setItem(key + SET_ASIDE + Date.now(), lastText);
    area().removeItem(key);
    lastText = null;
    unreadable = false;
    storageTrouble.value = 'set-aside';
  }

  function write(data: Data | undefined): void {
    read();
    try {
      setAside();
      const text = data === undefined ? null : JSON.stringify({ version, data });
      if (text === null) area().removeItem(key);
      else area().setItem(key, text);
      lastText = text;
    } catch {
      storageTrouble.value = 'cannot-save';
    }
    current.value = data;
  }

  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) read();
  });
  read();
  return { current, read, write };
}
