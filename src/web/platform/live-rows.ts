import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Collection, collection, read, type Transaction, write, writes } from './database.ts';
import { upgrade } from './migrations.ts';
import { failedWrites, noteWrite, storageTrouble, stored } from './storage.ts';

/**
 * A reload aborts a transaction, so each row waits here, where a write is immediate, until the database has it.
 * If the browser refuses its database the rows stay here, and the page plays on. `null` data deletes its row.
 */
const queue = stored('unsaved', {
  schema: v.array(
    v.object({ name: v.string(), version: v.number(), group: v.string(), id: v.string(), data: v.unknown() }),
  ),
});

export const isAllSaved = computed(() => queue.current.value === undefined);

/** Whether closing the page would lose rows or the game in hand, because the device has refused them. */
export const hasUnsavedWork = computed(() => {
  const { game, rows } = failedWrites.value;
  return Boolean(game || (rows && queue.current.value?.some(({ data }) => data !== null)));
});

/** Each reads its rows, and gives the function that shows them. With no database, it shows what is queued. */
const readers: ((rows?: Transaction) => Promise<() => void>)[] = [];

/** Whether the page has gone on without a database that has yet to answer. */
let isStalled = false;

export interface LiveCollection<Row> extends Collection<Row> {
  /** Shows at once, and is stored with all else that is put in the same moment. It replaces a row of the same key. */
  put(...rows: Row[]): void;
  delete(...rows: Row[]): void;
  /** Every row, or one group's, as this tab and others change them. They are `undefined` until they have been read. */
  watch(group?: string): ReadonlySignal<readonly Row[] | undefined>;
  /** What `watch` shows, once it has been read. */
  read(group?: string): Promise<readonly Row[]>;
  /** Those that the database does not have yet. */
  queued(): Row[];
}

/** Rows that a screen reads and writes without waiting. A change that builds on what is stored needs `changeRows`. */
export function liveCollection<Row>(
  name: Collection<Row>['name'],
  schema: Collection<Row>['schema'],
  placeOf: (row: Row) => [group: string, id: string],
): LiveCollection<Row> {
  const format = collection(name, { schema });
  const watched = new Map<string | undefined, Signal<readonly Row[] | undefined>>();

  function withQueued(rows: readonly Row[], wanted: string | undefined): Row[] {
    const byKey = new Map(rows.map((row) => [placeOf(row).join(' '), row]));
    for (const { name: into, version, group, id, data } of queue.current.peek() ?? []) {
      if (into !== name || (wanted !== undefined && group !== wanted)) continue;
      const found = upgrade(format, version, data);
      if (found.ok) byKey.set(`${group} ${id}`, found.data);
      else if (data === null) byKey.delete(`${group} ${id}`);
    }
    return [...byKey.values()];
  }

  function enqueue(rows: readonly Row[], dataOf: (row: Row) => Row | null): void {
    const entries = rows.map((row) => {
      const [group, id] = placeOf(row);
      return { name, version: format.version, group, id, data: dataOf(row) };
    });
    const rest = (queue.current.peek() ?? []).filter(
      (old) => !entries.some(({ group, id }) => old.name === name && old.group === group && old.id === id),
    );
    queue.write([...rest, ...entries]);
    for (const [group, shown] of watched) {
      const before = shown.peek();
      if (before) shown.value = withQueued(before, group);
    }
    saveRows();
  }

  const live: LiveCollection<Row> = {
    ...format,
    queued: () => (queue.current.value ? withQueued([], undefined) : []),
    async read(group) {
      const shown = live.watch(group);
      if (!shown.peek()) await readRows();
      return shown.peek() ?? [];
    },
    put: (...rows) => enqueue(rows, (row) => row),
    delete: (...rows) => enqueue(rows, () => null),
    watch(group) {
      const known = watched.get(group);
      if (known) return known;
      const shown = signal<readonly Row[] | undefined>(undefined);
      watched.set(group, shown);
      readers.push(async (rows) => {
        const found = await rows?.all(format, group);
        return () => {
          shown.value = withQueued(found ?? shown.peek() ?? [], group);
        };
      });
      if (isStalled) shown.value = withQueued([], group);
      readRows();
      return shown;
    },
  };
  return live;
}

let last: Promise<unknown> = Promise.resolve();

/** Gives a function that runs `task` after those before it. Calls that come while it is waiting share one run. */
function inTurn<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let waiting: Promise<Result> | undefined;
  return () => {
    if (!waiting) {
      waiting = last.then(() => {
        waiting = undefined;
        return task();
      });
      last = waiting;
    }
    return waiting;
  };
}

function failed(): false {
  if (storageTrouble.peek() !== 'newer') storageTrouble.value = 'cannot-save';
  return false;
}

/** Resolves to whether all that has been put is now stored. */
export const saveRows: () => Promise<boolean> = inTurn(async () => {
  const isSaved = await saveQueue();
  noteWrite('rows', isSaved ? undefined : saveRows);
  return isSaved;
});

async function saveQueue(): Promise<boolean> {
  const entries = queue.current.peek();
  if (!entries) return true;
  // A row of the same key may be a newer release's.
  if (storageTrouble.peek() === 'newer') return false;
  const putAll = (rows: Transaction) => {
    for (const { group, id, data, ...into } of entries) {
      if (data === null) rows.delete(into as Collection<unknown>, group, id);
      else rows.put(into as Collection<unknown>, group, id, data);
    }
  };
  if (!(await write(putAll, { isShown: true }).then(() => true, failed))) return false;
  const rest = queue.current.peek()?.filter((entry) => !entries.includes(entry));
  queue.write(rest?.length ? rest : undefined);
  return true;
}

const readAll = (rows?: Transaction) => Promise.all(readers.map((reader) => reader(rows)));

function showAll(shows: (() => void)[]): void {
  batch(() => {
    for (const show of shows) show();
  });
}

/** All in one transaction, so that no screen sees half of another's change. */
export const readRows = inTurn(async () => {
  showAll((await read(readAll).catch(failed)) || (await readAll()));
  isStalled = false;
});

/** For a database that does not answer: the page goes on with what is queued, and says so, until it does. */
export async function stopWaitingForRows(): Promise<void> {
  isStalled = true;
  noteWrite('rows', saveRows);
  saveRows();
  showAll(await readAll());
}

/** One transaction, after all that is queued. Resolves once the page shows it, or to `false` if it was not stored. */
export async function changeRows<Result>(work: (rows: Transaction) => Promise<Result>): Promise<Result | false> {
  const result = (await saveRows()) && (await write(work).catch(failed));
  await readRows();
  return result;
}

writes.subscribe(readRows);
saveRows();
