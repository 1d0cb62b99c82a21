import { sql } from 'kysely';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import type { Answer } from '../../learning/report.ts';
import type { Filed } from '../room/room.ts';
import type { Database, Tables } from './schema.ts';
import { parseStored } from './schema.ts';

/** What the column `attempts.attempt` holds. Without their names, the fields take a third of the room and of the time. */
type Fields = [
  player: string,
  question: string,
  left: number,
  op: Attempt['sum']['op'],
  right: number,
  typed: string,
  answer: number,
  help: Attempt['help'],
  hints: number,
  at: number,
  /** 0 if it was not timed. */
  seconds?: number,
  bracket?: Attempt['sum']['bracket'],
];

export function packAttempt({ player, question, sum, typed, answer, help, hints, at, seconds = 0 }: Attempt): string {
  const fields: Fields = [player, question, sum.left, sum.op, sum.right, typed, answer, help, hints, at, seconds];
  if (sum.bracket) fields.push(sum.bracket);
  return JSON.stringify(fields);
}

function answerOf(
  [player, question, left, op, right, typed, answer, help, hints, at, seconds, bracket]: Fields,
  lesson: number,
) {
  const sum = bracket ? { left, op, right, bracket } : { left, op, right };
  return { player, question, sum, typed, answer, help, hints, at, lesson, seconds: seconds || undefined };
}

export function filedIn({
  source,
  id,
  lesson,
  attempt,
}: Omit<Tables['attempts'], 'room' | 'revision' | 'place'>): Filed {
  return {
    source,
    lesson,
    attempt: parseStored('attempt', AttemptSchema, { id, ...answerOf(JSON.parse(attempt), lesson) }),
  };
}

/** The ways to read attempts. Each gives them in the order they were stored. */
export function attemptQueries({ db, dialect }: Database) {
  const inRoom = (code: string) => db.selectFrom('attempts').where('room', '=', code);
  // One parameter, since SQLite's driver keeps a statement for each length of list.
  const ofSources = (code: string, sources: readonly string[]) =>
    inRoom(code).where(
      dialect === 'sqlite'
        ? sql<boolean>`source in (select value from json_each(${JSON.stringify(sources)}))`
        : sql<boolean>`source = any(${sources})`,
    );
  const between = (code: string, after: number, until: number) =>
    inRoom(code).where('revision', '>', after).where('revision', '<=', until).orderBy('revision').orderBy('place');

  return {
    /** The answers in some sources, up to the revision `until`. */
    async inSources(
      code: string,
      sources: readonly string[],
      until: number,
    ): Promise<{ source: string; answer: Answer }[]> {
      // A year's report reads 300,000. A row from the driver costs more than all that is then done with it, and so
      // does a schema, so each source's come as one text, which is trusted to be as it was written.
      const packed = sql<string>`string_agg('[' || revision || ',' || place || ',' || lesson || ',' || attempt || ']', ',')`;
      const rows = await ofSources(code, sources)
        .select(['source', packed.as('packed')])
        .groupBy('source')
        .execute();
      const all = [];
      for (const { source, packed } of rows) {
        for (const [revision, place, lesson, fields] of JSON.parse(`[${packed}]`) as [
          number,
          number,
          number,
          Fields,
        ][]) {
          if (revision <= until) all.push({ revision, place, source, answer: answerOf(fields, lesson) });
        }
      }
      return all.sort((a, b) => a.revision - b.revision || a.place - b.place);
    },

    async idsIn(code: string, sources: readonly string[]): Promise<Set<string>> {
      return new Set((await ofSources(code, sources).select('id').execute()).map(({ id }) => id));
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
        .select(['source', 'id', 'lesson', 'attempt'])
        .execute();
      return { filed: rows.map(filedIn), next: last?.revision ?? null };
    },
  };
}
