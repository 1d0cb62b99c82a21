import * as v from 'valibot';
import { HELP_LEVELS } from '../../../arithmetic/attempt.ts';
import { CHEERS, type MessageName, type ReplyTo } from '../../../protocol/messages.ts';
import type { News, RoomSnapshot } from '../../../protocol/news.ts';
import { type Reason, refuse } from '../../../protocol/refusals.ts';
import type { Door, RoomView, TableSummary } from '../../../protocol/views.ts';
import { DECK } from '../../../rules/cards.ts';
import { SEATS } from '../../../rules/round.ts';
import { CHAIRS } from '../../../table/players.ts';
import { AttemptSchema, EventSchema, PlayerSchema, SettingsSchema, SumSchema } from '../../../table/schemas.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const number = v.number();
const text = v.string();
const flag = v.boolean();
const help = v.picklist(HELP_LEVELS);
const kind = v.picklist(['table', 'class']);
const pair = v.tuple([v.picklist(DECK), v.picklist(DECK)]);
const players = v.array(PlayerSchema);
const person = { player: PlayerSchema, away: flag };
const room = { code: text, phase: v.picklist(['lobby', 'playing', 'ended']), paused: flag };
const classroom = { ...room, locked: flag, totals: v.object({ sumsSolved: number, finals: v.array(number) }) };
const progress = { number, round: number, rounds: number };

const TableSummarySchema = v.object({
  ...progress,
  step: v.picklist(['roll', 'deal', 'choose', 'answer', 'over', 'decide', 'draw', 'round-over', 'game-over']),
  awaited: v.array(text),
  hands: v.array(
    v.object({
      chair: v.picklist(CHAIRS),
      player: PlayerSchema,
      seat: v.nullable(v.picklist(SEATS)),
      total: v.nullable(number),
      status: v.picklist(['waiting', 'playing', 'stayed', 'over', 'did-not-play']),
      standIn: flag,
      stars: number,
    }),
  ),
  activeAt: number,
  stuck: v.nullable(v.object({ player: text, sum: SumSchema, typed: v.array(text) })),
}) satisfies Schema<TableSummary>;

const ViewSchema: Schema<RoomView> = v.variant('role', [
  v.object({
    role: v.literal('player'),
    ...room,
    kind,
    settings: SettingsSchema,
    me: PlayerSchema,
    people: v.array(v.object({ ...person, place: v.picklist(['playing', 'waiting', 'watching']) })),
    host: v.nullable(text),
    table: v.nullable(number),
    help: v.nullable(help),
  }),
  v.object({ role: v.literal('claimant'), player: PlayerSchema, number }),
  v.object({ role: v.literal('outside'), reason: v.picklist(['removed', 'left', 'denied', 'moved', 'deleted']) }),
  v.object({
    role: v.literal('teacher'),
    ...classroom,
    projectorKey: text,
    settings: SettingsSchema,
    namesAllowed: flag,
    help,
    sameDeal: flag,
    lessons: v.array(v.object({ number, startedAt: number })),
    pupils: v.array(v.object({ ...person, help, removed: flag, table: v.nullable(number), waiting: flag })),
    claims: v.array(v.object({ id: text, pupil: text, number })),
    tables: v.array(TableSummarySchema),
  }),
  v.object({
    role: v.literal('projector'),
    ...classroom,
    pupils: players,
    firstDeal: v.nullable(v.tuple([pair, pair, pair])),
    tables: v.array(v.object({ ...progress, finished: flag, players, waiting: players })),
  }),
]);

const log = v.array(EventSchema);
const game = v.nullable(v.object({ id: text, log, attempts: v.array(AttemptSchema) }));
const SnapshotSchema: Schema<RoomSnapshot> = v.object({ n: number, now: number, view: ViewSchema, game });

const DoorSchema: Schema<Door> = v.object({
  code: text,
  kind,
  namesAllowed: flag,
  locked: flag,
  people: v.array(v.object(person)),
});

const NewsSchema: Schema<News> = v.variant('type', [
  v.object({ n: number, type: v.literal('events'), events: log, attempt: v.optional(AttemptSchema) }),
  v.object({ n: number, type: v.literal('view'), view: ViewSchema, game: v.optional(game) }),
  v.object({ n: number, type: v.literal('cheer'), by: text, cheer: v.picklist(CHEERS) }),
  v.object({ n: number, type: v.literal('beat'), now: number }),
]);

// Skipping either of these would leave the snapshot wrong. Anything else can be done without.
const SkippableSchema = v.object({ n: number, type: v.pipe(text, v.notValues(['events', 'view'])) });

/** News from a later server that this page has no use for. It still takes its number. */
export interface Skipped {
  type: 'skipped';
  n: number;
}

/** `undefined` for what can be neither read nor safely skipped. */
export function readNews(sent: unknown): News | Skipped | undefined {
  const news = v.safeParse(NewsSchema, sent);
  if (news.success) return news.output;
  return v.is(SkippableSchema, sent) ? { type: 'skipped', n: sent.n } : undefined;
}

const accepted = <Entries extends v.ObjectEntries>(entries: Entries) => v.object({ ok: v.literal(true), ...entries });
const withCode = accepted({ code: text });
const plain = accepted({});

const REPLIES: { [Name in MessageName]: Schema<ReplyTo<Name>> } = {
  'open-table': withCode,
  'open-class': withCode,
  peek: accepted({ door: DoorSchema }),
  join: withCode,
  claim: withCode,
  enter: accepted({ picture: SnapshotSchema }),
  // The move stands even if its news is unreadable, and the next news will show the gap.
  move: accepted({ news: v.fallback(v.optional(NewsSchema), undefined) }),
  act: plain,
  teach: plain,
  cheer: plain,
};

const RefusedSchema = v.object({ ok: v.literal(false), reason: text });

/** A refusal's reason may be a later server's. A reply that cannot be read is refused as `unknown-protocol`. */
export function readReply<Name extends MessageName>(name: Name, sent: unknown): ReplyTo<Name> {
  if (v.is(RefusedSchema, sent)) return refuse(sent.reason as Reason);
  const schema: Schema<ReplyTo<Name>> = REPLIES[name];
  const reply = v.safeParse(schema, sent);
  return reply.success ? reply.output : refuse('unknown-protocol');
}
