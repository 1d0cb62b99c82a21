import type { Attempt } from '../arithmetic/attempt.ts';
import type { Log } from '../table/events.ts';
import type { Cheer } from './messages.ts';
import type { RoomView } from './views.ts';

export interface GameSnapshot {
  id: string;
  log: Log;
  /** One's own; for a teacher, everyone's. */
  attempts: readonly Attempt[];
}

/** All that one connection knows. */
export interface RoomSnapshot {
  /** The number of the last news that it includes. */
  n: number;
  /** The server's clock, at the last beat. */
  now: number;
  view: RoomView;
  /** The game that one plays or watches. */
  game: GameSnapshot | null;
}

export type NewsBody =
  | { type: 'events'; events: Log; attempt?: Attempt }
  /** With `game` only when that is a different game, or none. */
  | { type: 'view'; view: RoomView; game?: GameSnapshot | null }
  | { type: 'cheer'; by: string; cheer: Cheer }
  | { type: 'beat'; now: number };

/** Each connection's news is numbered by itself, so a gap shows a loss, and never what someone else was told. */
export type News = NewsBody & { n: number };

/** The picture after some news: the same object for a repeat, and `'gap'` if the page must enter again. */
export function applyNews(picture: RoomSnapshot, news: News): RoomSnapshot | 'gap' {
  if (news.n <= picture.n) return picture;
  if (news.n > picture.n + 1) return 'gap';
  const next = { ...picture, n: news.n };
  const { game } = picture;
  switch (news.type) {
    case 'events': {
      if (!game) return 'gap';
      const log = news.events.length > 0 ? [...game.log, ...news.events] : game.log;
      const attempts = news.attempt ? [...game.attempts, news.attempt] : game.attempts;
      return { ...next, game: { id: game.id, log, attempts } };
    }
    case 'view':
      return { ...next, view: news.view, game: news.game === undefined ? game : news.game };
    case 'beat':
      return { ...next, now: news.now };
    default:
      // A cheer changes nothing, and neither does a kind of news from a later server.
      return next;
  }
}
