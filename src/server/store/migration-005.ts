import { type Kysely, sql } from 'kysely';
import { makePersonalCode } from '../../protocol/codes.ts';
import { securePick } from '../secrets.ts';
import { inBatches } from './commits.ts';

// Moves attempts out of the games' entries, and files them under sources. Until now an attempt kept the id that it was
// made under, and the roster said whose it was by merges and by spans of time. It reads and writes JSON by hand, so
// that no later change to a schema alters it.

interface OldPlayer {
  id: string;
  animal: string;
  name?: string;
  number?: number;
}

interface OldMember {
  player: OldPlayer;
  key: string;
  table: number | null;
  typedName: string;
  givenName?: string;
  gone?: 'removed' | 'left' | 'merged';
  wantsSeat?: boolean;
  help?: string;
  timesTables?: number[];
  listed?: boolean;
  absent?: boolean;
  card?: string;
  beside?: string;
  since?: number;
  merged?: { into: string };
}

interface OldRoster {
  kind: 'table' | 'class';
  members: OldMember[];
  claims?: { id: string; pupil: string; number: number; key: string }[];
  corrections?: { from: string; to: string; since: number; until: number }[];
  lessons?: { number: number; after: number }[];
  namesAllowed?: boolean;
  help?: string;
  timesTables?: number[];
  erased?: number;
}

interface OldAttempt {
  id: string;
  player: string;
  question: string;
  sum: { left: number; op: string; right: number };
  typed: string;
  answer: number;
  help: string;
  hints: number;
  at: number;
}

interface NewSource {
  id: string;
  kind: string;
  child: string;
  device: string;
  at: number;
  name?: string | undefined;
  changedAt: 0;
  handIn?: { sums: number; tries: number; leftOut: 0 };
}

// biome-ignore lint/suspicious/noExplicitAny: the tables change shape while this runs
type Db = Kysely<any>;

const PAGE = 2000;

export async function addSources(db: Db, dialect: 'sqlite' | 'postgres'): Promise<void> {
  // Restoring an older backup with `pg_restore --clean` leaves newer tables in place, and a foreign key would stop it.
  for (const table of ['digests', 'sources', 'attempts']) await db.schema.dropTable(table).ifExists().execute();
  const create = (table: string, texts: string[], integers: string[], key: string[]) => {
    let builder = db.schema.createTable(table);
    for (const name of [...texts, ...integers]) {
      builder = builder.addColumn(name, texts.includes(name) ? 'text' : 'integer', (column) => column.notNull());
    }
    // Rows in order of their key, so that a source's attempts are read from a few pages and not from one each.
    if (dialect === 'sqlite') builder = builder.modifyEnd(sql`without rowid`);
    return builder.addPrimaryKeyConstraint(`${table}_key`, key as never[]).execute();
  };
  await create('sources', ['room', 'id', 'source'], ['revision'], ['room', 'id']);
  await db.schema.createIndex('sources_id').on('sources').column('id').execute();
  await create(
    'attempts',
    ['room', 'source', 'id', 'attempt'],
    ['revision', 'place', 'lesson'],
    ['room', 'source', 'id'],
  );

  for (const { code } of await db.selectFrom('rooms').select('code').where('roster', 'is not', null).execute()) {
    const row = await db.selectFrom('rooms').select('roster').where('code', '=', code).executeTakeFirstOrThrow();
    const roster = JSON.stringify(await migrateRoom(db, code, JSON.parse(row.roster)));
    await db.updateTable('rooms').set({ roster }).where('code', '=', code).execute();
  }

  await db.schema.createIndex('attempts_in_order').on('attempts').columns(['room', 'revision', 'place']).execute();
  await db
    .updateTable('entries')
    .set({ game: '', request: null })
    .where('game', 'in', ['warm up', 'own work'])
    .execute();
  await db.schema.alterTable('entries').dropColumn('attempt').execute();
}

async function migrateRoom(db: Db, room: string, old: OldRoster): Promise<object> {
  const { corrections = [], lessons = [], claims = [], help, timesTables, erased: _erased, ...rest } = old;
  const rows = new Map(old.members.map((member) => [member.player.id, member]));
  const seenInLogs = new Map<string, OldPlayer>();
  const sources = new Map<string, NewSource>();
  const filed = new Set<string>();

  function childOf({ player, at }: OldAttempt): string {
    let id =
      corrections.findLast(({ from, since, until }) => from === player && since <= at && at < until)?.to ?? player;
    for (let into = rows.get(id)?.merged?.into; into; into = rows.get(id)?.merged?.into) id = into;
    return id;
  }

  /** A hand-in is one source. So is what one row did for one child in one lesson, or between it and the next. */
  function sourceOf(attempt: OldAttempt, span: number, lesson: number): string {
    const child = childOf(attempt);
    const work = /^(homework-[\w-]{1,8})-\d+-(\d+)$/.exec(attempt.id);
    const isHandIn = work?.[1] && (sources.get(work[1])?.child ?? child) === child;
    const key = isHandIn ? `${work[1]}` : `${attempt.player} ${child} ${span} ${lesson}`;
    const source = sources.get(key) ?? {
      // A source keeps its id when its child moves to another class, so no two classes may share one.
      id: isHandIn ? key : `earlier-${room}-${sources.size}`,
      kind: isHandIn ? 'hand-in' : 'earlier',
      child,
      device: '',
      at: attempt.at,
      name: rows.get(attempt.player)?.merged ? rows.get(attempt.player)?.player.name : undefined,
      changedAt: 0,
    };
    if (isHandIn) {
      const { sums = 0, tries = 0 } = source.handIn ?? {};
      source.handIn = { sums: sums + Number(work[2] === '0'), tries: tries + 1, leftOut: 0 };
    }
    sources.set(key, source);
    return source.id;
  }

  for (let after = 0; ; after += PAGE) {
    const page = await db
      .selectFrom('entries')
      .select(['revision', 'game', 'events', 'attempt'])
      .where('room', '=', room)
      .where('revision', '>', after)
      .where('revision', '<=', after + PAGE)
      .orderBy('revision')
      .execute();
    if (page.length === 0) break;
    const attempts = page.flatMap(({ revision, game, events, attempt: json }) => {
      for (const event of events?.includes('"player') ? JSON.parse(events) : []) {
        for (const player of [event.players ?? event.player ?? []].flat()) seenInLogs.set(player.id, player);
      }
      if (!json) return [];
      const attempt: OldAttempt = JSON.parse(json);
      const span = lessons.findLast((each) => each.after < revision)?.number ?? 0;
      const lesson = game === 'own work' ? 0 : span;
      const source = old.kind === 'class' ? sourceOf(attempt, span, lesson) : attempt.player;
      // A move's id only had to be new in its own game.
      const id = filed.has(`${source} ${attempt.id}`) ? `${attempt.id.slice(0, 50)}-${revision}` : attempt.id;
      filed.add(`${source} ${id}`);
      const { player, question, sum, typed, answer, help, hints, at } = attempt;
      const fields = [player, question, sum.left, sum.op, sum.right, typed, answer, help, hints, at];
      return { room, source, id, revision, place: 0, lesson, attempt: JSON.stringify(fields) };
    });
    for (const batch of inBatches(attempts)) await db.insertInto('attempts').values(batch).execute();
  }

  const common = {
    ...rest,
    claims: claims.flatMap(({ pupil, ...claim }) =>
      rows.has(pupil) ? { ...claim, player: rows.get(pupil)?.player, isNew: false } : [],
    ),
  };
  if (old.kind === 'table') {
    const members = old.members.map(({ player, key, table, wantsSeat, gone }) => {
      return { player, key, table, wantsSeat, removed: gone !== undefined, left: gone === 'left' };
    });
    return { ...common, members };
  }

  // A roster used to forget its oldest removed pupils, whose answers could then be neither seen nor deleted.
  for (const { child: id } of sources.values()) {
    const player = seenInLogs.get(id) ?? { id, animal: 'fox' };
    if (!rows.has(id)) rows.set(id, { player, key: '', table: null, typedName: player.name ?? '', gone: 'removed' });
  }
  const pupils = [...rows.values()].filter(({ merged }) => !merged);
  for (const { key, player, since = 0 } of pupils) {
    if (key)
      sources.set(key, {
        id: key.slice(0, 16),
        kind: 'sign-in',
        child: player.id,
        device: key,
        at: since,
        changedAt: 0,
      });
  }
  const sourceRows = [...sources.values()].map((source) => ({
    room,
    id: source.id,
    revision: 0,
    source: JSON.stringify(source),
  }));
  for (const batch of inBatches(sourceRows)) await db.insertInto('sources').values(batch).execute();

  return {
    ...common,
    lessons,
    childSettings: { help, tables: timesTables },
    members: seated(pupils, old.namesAllowed ?? true),
    merged: [...rows.values()].flatMap((member) =>
      member.merged ? { ...rowOf(member), mergedInto: member.merged.into } : [],
    ),
  };
}

function rowOf({ player, help, timesTables, listed, gone }: OldMember) {
  const listedAs = listed ? `${player.name ?? ''} ${player.number ?? ''}`.trim() : undefined;
  return { player, settings: { help, tables: timesTables }, listedAs, removed: gone === 'removed', changedAt: 0 };
}

function seated(pupils: readonly OldMember[], namesAllowed: boolean) {
  const cards = new Set(pupils.map(({ card }) => card));
  const aliases = pupils.flatMap(({ player }) => (player.name ? [] : player));
  return pupils.map((pupil) => {
    const { player, key, table, absent, beside, typedName, givenName } = pupil;
    let { card } = pupil;
    while (!card) {
      const drawn = makePersonalCode(securePick);
      if (!cards.has(drawn)) card = drawn;
    }
    cards.add(card);
    const seat = { ...rowOf(pupil), key, table, absent, beside, card };
    if (namesAllowed) return seat;

    // With animal names only, a name that a child had typed was set aside, and one from the teacher was shown.
    const { id, animal } = player;
    const number =
      Math.max(0, ...aliases.filter((other) => other.animal === animal).map((other) => other.number ?? 1)) + 1;
    const alias = player.name ? { id, animal, ...(number > 1 && { number }) } : player;
    aliases.push(alias);
    const name = player.name || (givenName ?? typedName);
    return { ...seat, alias, player: name && !player.name ? { id, animal, name } : player };
  });
}
