import { sql } from 'kysely';
import type { Filed } from '../room/room.ts';
import { attemptIn } from './rows.ts';
import type { Database, Tables } from './schema.ts';

type Row = Pick<Tables['attempts'], 'source' | 'lesson' | 'attempt'>;

const filedIn = ({ source, lesson, attempt }: Row): Filed => ({ source, lesson, attempt: attemptIn(attempt) });

/** The ways to read attempts. Each gives them in the order they were stored. */
export function attemptQueries({ db, dialect }: Database) {
  const inRoom = (code: string) => db.selectFrom('attempts').where('room', '=', code);
  const between = (code: string, after: number, until: number) =>
    inRoom(code).where('revision', '>', after).where('revision', '<=', until).orderBy('revision').orderBy('place');

  return {
    /** Those of some sources, up to the revision `until`. */
    async inSources(code: string, sources: readonly string[], until: number): Promise<Filed[]> {
      if (sources.length === 0) return [];
      // One parameter, since SQLite's driver keeps a statement for each length of list.
      const isWanted =
        dialect === 'sqlite'
          ? sql<boolean>`source in (select value from json_each(${JSON.stringify(sources)}))`
          : sql<boolean>`source = any(${sources})`;
      // Chosen and sorted here, or SQLite would go by revision, through the whole class.
      const rows = await inRoom(code)
        .select(['source', 'lesson', 'attempt', 'revision', 'place'])
        .where(isWanted)
        .execute();
      return rows
        .filter(({ revision }) => revision <= until)
        .sort((a, b) => a.revision - b.revision || a.place - b.place)
        .map(filedIn);
    },

    /** By revision. It is for the steps of games, which have one each at most. */
    async ofEntries(code: string, after: number, until: number): Promise<Map<number, Filed>> {
      const rows = await between(code, after, until).where('place', '=', 0).selectAll().execute();
      return new Map(rows.map((row) => [row.revision, filedIn(row)]));
    },

    /** About `size` of them, ending with a whole entry's. `next` is the `after` of the following page. */
    async page(
      code: string,
      { after, until, lesson }: { after: number; until: number; lesson?: number },
      size: number,
    ) {
      const upTo = (last: number) =>
        between(code, after, last).$if(lesson !== undefined, (all) => all.where('lesson', '=', lesson ?? 0));
      const last = await upTo(until)
        .select('revision')
        .limit(1)
        .offset(size - 1)
        .executeTakeFirst();
      const rows = await upTo(last?.revision ?? until)
        .select(['source', 'lesson', 'attempt'])
        .execute();
      return { filed: rows.map(filedIn), next: last?.revision ?? null };
    },
  };
}
