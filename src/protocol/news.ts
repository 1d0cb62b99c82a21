import * as v from 'valibot';
import { AttemptSchema } from '../arithmetic/attempt.ts';
import { kind, list } from '../arithmetic/fields.ts';
import { LogSchema } from '../table/events.ts';
import { CHEERS } from './messages.ts';
import { OverviewSchema, type RoomView, RoomViewSchema } from './views.ts';

/** `attempts` are one's own; for a teacher, everyone's. */
const GameSnapshotSchema = v.object({ id: v.string(), log: LogSchema, attempts: list(AttemptSchema) });
export type GameSnapshot = v.InferOutput<typeof GameSnapshotSchema>;

/** All that one connection knows. */
export const RoomSnapshotSchema = v.object({
  /** The number of the last news that it includes. */
  n: v.number(),
  /** The server's clock, at the last heartbeat. */
  now: v.number(),
  view: RoomViewSchema,
  /** The game that one plays or watches. */
  game: v.nullable(GameSnapshotSchema),
});
export type RoomSnapshot = v.InferOutput<typeof RoomSnapshotSchema>;

/** Each connection's news is numbered by itself, so a gap shows a loss, and never what someone else was told. */
const n = v.number();

export const NewsSchema = v.variant('type', [
  kind('events', { n, events: LogSchema, attempt: v.optional(AttemptSchema) }),
  // With `game` only when that is a different game, or none.
  kind('view', { n, view: RoomViewSchema, game: v.nullish(GameSnapshotSchema) }),
  kind('overview', { n, overview: OverviewSchema }),
  kind('cheer', { n, by: v.string(), cheer: v.picklist(CHEERS) }),
  kind('heartbeat', { n, now: v.number() }),
]);
export type News = v.InferOutput<typeof NewsSchema>;

type Unnumbered<Item> = Item extends unknown ? Omit<Item, 'n'> : never;
export type NewsBody = Unnumbered<News>;

/** The snapshot after some news: the same object for a repeat, and `'gap'` if the page must enter again. */
export function applyNews(snapshot: RoomSnapshot, news: News): RoomSnapshot | 'gap' {
  if (news.n <= snapshot.n) return snapshot;
  if (news.n > snapshot.n + 1) return 'gap';
  const next = { ...snapshot, n: news.n };
  const { game } = snapshot;
  switch (news.type) {
    case 'events': {
      if (!game) return 'gap';
      const log = news.events.length > 0 ? [...game.log, ...news.events] : game.log;
      const attempts = news.attempt ? [...game.attempts, news.attempt] : game.attempts;
      return { ...next, game: { id: game.id, log, attempts } };
    }
    case 'view':
      return { ...next, view: news.view, game: news.game === undefined ? game : news.game };
    case 'overview':
      if (news.overview.role !== snapshot.view.role) return 'gap';
      return { ...next, view: { ...snapshot.view, ...news.overview } as RoomView };
    case 'heartbeat':
      return { ...next, now: news.now };
    default:
      // A cheer changes nothing.
      return next;
  }
}
