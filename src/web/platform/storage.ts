import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { KEY_PREFIX, KEYS } from './keys.ts';
import { checkMigrations, type Format, type Upgraded, upgrade } from './migrations.ts';

/** Follows a key, and is followed by a time, on a copy of data that could not be read. */
export const SET_ASIDE = ':set-aside:';

/** Set when something went wrong that the player should know of. */
export const storageTrouble = signal<'set-aside' | 'cannot-save' | 'newer' | undefined>(undefined);

/** What is only in this page because its last write failed, each with the way to try again. `rows` is the database's. */
export const failedWrites = signal<Partial<Record<keyof typeof KEYS | 'rows', () => unknown>>>({});

/** Every write reports here, with a `retry` if it failed. */
export function noteWrite(name: keyof typeof failedWrites.value, retry?: () => unknown): void {
  const { [name]: failedBefore, ...others } = failedWrites.peek();
  if (!retry && !failedBefore) return;
  failedWrites.value = retry ? { ...others, [name]: retry } : others;
  const trouble = storageTrouble.peek();
  if (retry && trouble !== 'newer') storageTrouble.value = 'cannot-save';
  else if (trouble === 'cannot-save' && Object.keys(others).length === 0) storageTrouble.value = undefined;
}

interface Shape<Data> extends Omit<Format<Data>, 'version'> {
  /** For a value that an earlier release kept in the tab: joins that to what the device has. */
  fromTab?(inTab: Data, onDevice: Data | undefined): Data;
}

interface Stored<Data> {
  /** Follows this tab's writes and other tabs'. */
  readonly current: ReadonlySignal<Data | undefined>;
  /** Reads the storage afresh. Use it before a write that builds on what is there. */
  read(): Data | undefined;
  /** `undefined` deletes. Says whether it was stored. If it was not, it still shows, for as long as the page lasts. */
  write(data: Data | undefined): boolean;
}

/** Whether a value that lasts on the device is there, for when the code that reads it is not yet fetched. */
export function isStored(name: keyof typeof KEYS): boolean {
  try {
    return localStorage.getItem(KEY_PREFIX + name) !== null;
  } catch {
    return false;
  }
}

const EnvelopeSchema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() }),
);

/**
 * One versioned value on this device, kept as `{ "version": 1, "data": … }`.
 * An older version is migrated as it is read, and stays as it was until the next write.
 */
export function stored<Data>(name: keyof typeof KEYS, { fromTab, ...shape }: Shape<Data>): Stored<Data> {
  const { version, lasts } = KEYS[name];
  const format = { ...shape, version };
  checkMigrations(format, name);
  const key = KEY_PREFIX + name;
  // Merely naming the storage throws where a browser's policy blocks it.
  const area = () => (lasts === 'tab' ? sessionStorage : localStorage);
  const current = signal<Data | undefined>(undefined);
  let lastText: string | null | undefined;
  let fault: 'newer' | 'damaged' | undefined;

  function read(): Data | undefined {
    try {
      const text = area().getItem(key);
      if (text !== lastText) {
        lastText = text;
        const found = text === null ? undefined : parse(text);
        fault = found?.ok === false ? found.fault : undefined;
        current.value = found?.ok ? found.data : undefined;
        noteWrite(name);
        if (fault === 'newer') storageTrouble.value = 'newer';
        setAside();
      }
    } catch {
      storageTrouble.value = 'cannot-save';
    }
    return current.peek();
  }

  function parse(text: string): Upgraded<Data> {
    const { success, output } = v.safeParse(EnvelopeSchema, text);
    return success ? upgrade(format, output.version, output.data) : { ok: false, fault: 'damaged' };
  }

  /** Throws if there is no room for the copy, which keeps `write` from covering the original. */
  function setAside(): void {
    if (fault !== 'damaged' || typeof lastText !== 'string') return;
    area().setItem(key + SET_ASIDE + Date.now(), lastText);
    area().removeItem(key);
    lastText = null;
    fault = undefined;
    storageTrouble.value = 'set-aside';
  }

  function write(data: Data | undefined): boolean {
    let isWritten = false;
    read();
    try {
      setAside();
      if (fault !== 'newer') {
        const text = data === undefined ? null : JSON.stringify({ version: format.version, data });
        if (text === null) area().removeItem(key);
        else area().setItem(key, text);
        lastText = text;
        isWritten = true;
      }
    } catch {
      // The storage is full or forbidden, which is reported below.
    }
    current.value = data;
    noteWrite(name, isWritten ? undefined : () => write(read()));
    return isWritten;
  }

  function moveFromTab(join: NonNullable<typeof fromTab>): void {
    try {
      const left = parse(sessionStorage.getItem(key) ?? '');
      if (left.ok && write(join(left.data, current.peek()))) sessionStorage.removeItem(key);
    } catch {
      // A browser that forbids the storage has nothing in it.
    }
  }

  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) read();
  });
  read();
  if (fromTab) moveFromTab(fromTab);
  return { current, read, write };
}
