import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import { COLLECTIONS, KEY_PREFIX } from './keys.ts';
import { checkMigrations, type Format, upgrade } from './migrations.ts';
import { storageTrouble } from './storage.ts';

const NAME = `${KEY_PREFIX}records`;
/** Every row is in one object store, under `[collection, group, id]`, so a new collection needs no upgrade. */
const STORE = 'rows';

export interface Collection<Data> extends Format<Data> {
  name: keyof typeof COLLECTIONS;
}

export function collection<Data>(
  name: keyof typeof COLLECTIONS,
  shape: Omit<Format<Data>, 'version'>,
): Collection<Data> {
  const format = { ...shape, ...COLLECTIONS[name] };
  checkMigrations(format, name);
  return { ...format, name };
}

export interface Row {
  version: number;
  data: unknown;
}

/** A `group` is whatever its rows are read by, such as a class or a player. */
export interface Transaction {
  /** In order of group, and then of id. */
  all<Data>(from: Collection<Data>, group?: string): Promise<Data[]>;
  get<Data>(from: Collection<Data>, group: string, id: string): Promise<Data | undefined>;
  put<Data>(into: Collection<Data>, group: string, id: string, data: Data): void;
  /** One row, or a whole group. */
  delete(from: Collection<unknown>, group: string, id?: string): void;
}

/** Rises after each write, by this tab or another. Whoever shows rows reads them again then. */
export const writes = signal(0);

// Safari before 15.4 has no channel. There a tab catches up when it is next looked at.
const otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel(NAME) : undefined;
if (otherTabs) otherTabs.onmessage = () => writes.value++;
else addEventListener('focus', () => writes.value++);

let opening: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB(NAME, 1, {
    upgrade: (database) => void database.createObjectStore(STORE),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** Rejects if the browser will not give its storage, or holds a newer release's rows. */
export function read<Result>(work: (rows: Transaction) => Promise<Result>): Promise<Result> {
  return run('readonly', work);
}

/**
 * Makes all of `work`'s changes or none, in turn with other tabs, and resolves only once they are stored.
 * `work` may await nothing but its own reads, or the browser would commit early.
 * With `isShown`, this tab shows the change already, and need not read it back.
 */
export async function write<Result>(
  work: (rows: Transaction) => Result | Promise<Result>,
  { isShown = false } = {},
): Promise<Result> {
  const result = await run('readwrite', work);
  if (!isShown) writes.value++;
  otherTabs?.postMessage('');
  return result;
}

export async function countRows(name: keyof typeof COLLECTIONS): Promise<number> {
  return (await open()).count(STORE, within(name));
}

export async function deleteAllRows(): Promise<void> {
  // A browser that refuses its database has nothing in it.
  await (await open().catch(() => undefined))?.clear(STORE);
  otherTabs?.postMessage('');
}

// An array sorts after any string.
const within = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

async function run<Result>(
  mode: 'readonly' | 'readwrite',
  work: (rows: Transaction) => Result | Promise<Result>,
): Promise<Result> {
  const transaction = (await open()).transaction(STORE, mode as 'readwrite');
  const { store } = transaction;
  // A failed write aborts the transaction, which reports it.
  const unawaited = (request: Promise<unknown>) => void request.catch(() => {});
  unawaited(transaction.done);

  try {
    const result = await work({
      all: async (from, group) =>
        (await store.getAll(group === undefined ? within(from.name) : within(from.name, group))).flatMap((row) =>
          parseRow(from, row),
        ),
      get: async (from, group, id) => parseRow(from, await store.get([from.name, group, id]))[0],
      put: ({ name, version }, group, id, data) => unawaited(store.put({ version, data }, [name, group, id])),
      delete: ({ name }, group, id) =>
        unawaited(store.delete(id === undefined ? within(name, group) : [name, group, id])),
    });
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** A damaged row is left where it is. */
export function parseRow<Data>(from: Collection<Data>, row: Row | undefined): Data[] {
  if (!row) return [];
  const found = upgrade(from, row.version, row.data);
  if (found.ok) return [found.data];
  storageTrouble.value = found.fault === 'newer' ? 'newer' : 'set-aside';
  if (found.fault === 'newer') throw new Error(`"${from.name}" was written by a newer release`);
  return [];
}
