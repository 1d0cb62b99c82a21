import { type Compilable, CompiledQuery, type Kysely } from 'kysely';
import type { EntryRow, Tables } from './schema.ts';

/** One room's entries, which are stored together or not at all. */
export interface Append {
  code: string;
  entries: readonly EntryRow[];
  attempts: readonly Tables['attempts'][];
  sources: readonly Tables['sources'][];
  /** The ids of sources whose stored attempts go, and of those that go themselves. */
  emptied: readonly string[];
  erased: readonly string[];
  roster?: Pick<Tables['rooms'], 'roster' | 'revision' | 'touched_at'> | undefined;
}

/** `stale`: someone else has written that revision, or deleted the room. */
type Appended = 'stored' | 'stale';

interface Waiting {
  append: Append;
  resolve(result: Appended): void;
  reject(error: unknown): void;
}

/** SQLite's driver keeps a prepared statement for each number of rows. */
const ROWS_PER_INSERT = 64;

export function* inBatches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) yield rows.slice(from, from + ROWS_PER_INSERT);
}

/**
 * Inserts rows that have a value for every column. Building a query costs half as much as running it, so `build` is
 * asked only once for each number of rows.
 */
function inserter<Row extends object>(build: (rows: Row[]) => Compilable) {
  const built = new Map<number, { sql: string; columns: (keyof Row)[] }>();
  return async (transaction: Kysely<Tables>, all: readonly Row[]) => {
    for (const rows of inBatches(all)) {
      const query = built.get(rows.length) ?? {
        sql: build(rows).compile().sql,
        columns: Object.keys(rows[0] ?? {}) as (keyof Row)[],
      };
      built.set(rows.length, query);
      const values: unknown[] = [];
      for (const row of rows) for (const column of query.columns) values.push(row[column]);
      await transaction.executeQuery(CompiledQuery.raw(query.sql, values));
    }
  };
}

export function isConflict(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)|23505|23503)$/.test(
    String((error as { code?: unknown })?.code),
  );
}

/** Gives a function that stores an append durably, in one transaction with those of other rooms. */
export function groupCommits(db: Kysely<Tables>): (append: Append) => Promise<Appended> {
  let waiting: Waiting[] = [];
  let busy = false;
  const insertEntries = inserter<EntryRow>((rows) => db.insertInto('entries').values(rows));
  const insertAttempts = inserter<Tables['attempts']>((rows) =>
    db
      .insertInto('attempts')
      .values(rows)
      .onConflict((key) => key.doNothing()),
  );

  function schedule(): void {
    busy = waiting.length > 0;
    if (busy) setImmediate(flush);
  }

  async function flush(): Promise<void> {
    // Every instance takes its locks in the same order, so that two cannot deadlock.
    const group = waiting.sort((a, b) => (a.append.code < b.append.code ? -1 : 1));
    waiting = [];
    await commit(group);
    schedule();
  }

  async function commit(group: Waiting[]): Promise<void> {
    try {
      await db.transaction().execute((transaction) => write(transaction, group));
      for (const { resolve } of group) resolve('stored');
    } catch (error) {
      if (!isConflict(error)) for (const { reject } of group) reject(error);
      else if (group.length === 1) group[0]?.resolve('stale');
      else {
        // Halving finds the stale room without making the others pay for a sync each.
        await commit(group.slice(0, group.length >> 1));
        await commit(group.slice(group.length >> 1));
      }
    }
  }

  async function write(transaction: Kysely<Tables>, group: Waiting[]): Promise<void> {
    const appends = group.map(({ append }) => append);
    await insertEntries(
      transaction,
      appends.flatMap(({ entries }) => entries),
    );
    for (const { code, emptied, erased, sources } of appends) {
      for (const id of emptied) {
        await transaction.deleteFrom('attempts').where('room', '=', code).where('source', '=', id).execute();
      }
      for (const row of sources) {
        await transaction
          .insertInto('sources')
          .values(row)
          .onConflict((key) => key.columns(['room', 'id']).doUpdateSet({ revision: row.revision, source: row.source }))
          .execute();
      }
      for (const id of erased) {
        await transaction.deleteFrom('sources').where('room', '=', code).where('id', '=', id).execute();
      }
    }
    await insertAttempts(
      transaction,
      appends.flatMap(({ attempts }) => attempts),
    );
    for (const { code, roster } of appends) {
      if (!roster) continue;
      await transaction
        .updateTable('rooms')
        .set({ ...roster, set_aside_at: null })
        .where('code', '=', code)
        .where('roster', 'is not', null)
        .execute();
    }
  }

  return (append) =>
    new Promise((resolve, reject) => {
      waiting.push({ append, resolve, reject });
      if (!busy) schedule();
    });
}
