import type { Kysely } from 'kysely';
import { rosterIn } from './rows.ts';
import type { Database, DigestKey, Tables } from './schema.ts';

/** The queries for what ../digests.ts makes. */
export function digestQueries({ db, dialect }: Database) {
  async function classIn(from: Kysely<Tables>, code: string, lock: boolean) {
    const query = from.selectFrom('rooms').select(['roster', 'revision']).where('code', '=', code);
    // SQLite's transactions take turns already.
    const row = await (lock && dialect === 'postgres' ? query.forShare() : query).executeTakeFirst();
    const roster = row?.roster ? rosterIn(row.roster) : undefined;
    return row && roster?.kind === 'class' ? { code, roster, revision: row.revision } : undefined;
  }

  const ofKind = (room: string, kind: DigestKey['kind'], version: string) =>
    db.selectFrom('digests').where('room', '=', room).where('kind', '=', kind).where('version', '=', version);

  return {
    read: ({ room, lesson, kind }: DigestKey, version: string) =>
      ofKind(room, kind, version).select(['until', 'items']).where('lesson', '=', lesson).executeTakeFirst(),

    /** By lesson, the revision that its digest goes up to. */
    async reached(room: string, kind: DigestKey['kind'], version: string): Promise<Map<number, number>> {
      const rows = await ofKind(room, kind, version).select(['lesson', 'until']).execute();
      return new Map(rows.map(({ lesson, until }) => [lesson, until]));
    },

    /** Does nothing if the class has been deleted, or more than `erased` pupils erased, since the entries were read. */
    async save(digest: Tables['digests'], erased: number): Promise<void> {
      const { version, until, items } = digest;
      await db.transaction().execute(async (tx) => {
        if ((await classIn(tx, digest.room, true))?.roster.erased !== erased) return;
        await tx
          .insertInto('digests')
          .values(digest)
          .onConflict((conflict) => conflict.columns(['room', 'kind', 'lesson']).doUpdateSet({ version, until, items }))
          .execute();
      });
    },

    async erase(room: string, kind: DigestKey['kind']): Promise<void> {
      await db
        .transaction()
        .execute((tx) => tx.deleteFrom('digests').where('room', '=', room).where('kind', '=', kind).execute());
    },

    /** By code, the revision of each class's roster. */
    async classes(): Promise<Map<string, number>> {
      const rows = await db.selectFrom('rooms').select(['code', 'revision']).where('kind', '=', 'class').execute();
      return new Map(rows.map(({ code, revision }) => [code, revision]));
    },

    /** A class as it was when its roster was stored, without its games. */
    classWith: (code: string) => classIn(db, code, false),
  };
}
