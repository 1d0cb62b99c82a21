import { hash } from 'node:crypto';
import type { GameSnapshot, News, NewsBody, RoomSnapshot } from '../../protocol/news.ts';
import type { RoomView } from '../../protocol/views.ts';
import type { Clock } from '../clock.ts';
import {
  type Claim,
  type Game,
  gameOf,
  type Member,
  type Moment,
  memberWithId,
  memberWithKey,
  type Room,
} from '../room/room.ts';
import { playerView, projectorView, teacherView } from '../room/views.ts';

export type Pass = { as: 'player'; key: string } | { as: 'teacher'; table?: number } | { as: 'projector' };

/** A connection's outgoing side. It outlasts any one visit to a room, so its numbers never start again. */
export interface Line {
  n: number;
  clock: Clock;
  /** When a `news` event last went, by `clock.elapsed()`. A page takes only those, and no reply, for a beat. */
  sentAt?: number;
  emit(news: News): void;
  /** Set when the reply to a move is about to go, and can take that move's news with it. */
  carry?: ((news: News) => void) | undefined;
}

/** One connection in one room, and what it has been told. It is only ever sent the difference. */
export interface Viewer {
  pass: Pass;
  line: Line;
  member?: Member | undefined;
  claim?: Claim | undefined;
  /** Only a player's is kept. A teacher's is large, and would outlive the young generation again and again. */
  view?: RoomView | undefined;
  viewHash?: string;
  game?: Game | undefined;
}

export function send({ line }: Viewer, body: NewsBody): void {
  const news = { n: ++line.n, ...body };
  const { carry } = line;
  if (!carry || body.type !== 'events') {
    line.sentAt = line.clock.elapsed();
    line.emit(news);
    return;
  }
  line.carry = undefined;
  carry(news);
}

/** A token can move to another device, so this is worked out again whenever the roster changes. */
export function identify(viewer: Viewer, room: Room): void {
  const { pass } = viewer;
  if (pass.as !== 'player') return;
  viewer.member = memberWithKey(room, pass.key);
  viewer.claim = room.roster.claims.find(({ key }) => key === pass.key);
}

export function firstPicture(viewer: Viewer, room: Room, isHere: Moment['isHere']): RoomSnapshot {
  const view = viewFor(viewer, room, isHere);
  Object.assign(viewer, { view, viewHash: hashOf(view), game: gameFor(viewer, room) });
  return { n: ++viewer.line.n, now: viewer.line.clock.now(), view, game: gamePicture(viewer) };
}

export function tellView(viewer: Viewer, room: Room, isHere: Moment['isHere']): void {
  const view = viewFor(viewer, room, isHere);
  const viewHash = hashOf(view);
  const game = gameFor(viewer, room);
  if (game?.id !== viewer.game?.id) {
    viewer.game = game;
    send(viewer, { type: 'view', view, game: gamePicture(viewer) });
  } else if (viewHash !== viewer.viewHash) send(viewer, { type: 'view', view });
  viewer.viewHash = viewHash;
  viewer.view = viewer.pass.as === 'player' ? view : undefined;
}

export function tellEvents(viewer: Viewer, room: Room): void {
  const told = viewer.game;
  const game = gameFor(viewer, room);
  if (!told || !game || game === told) return;
  viewer.game = game;
  const events = game.log.slice(told.log.length);
  const attempts = visibleAttempts(viewer, game.attempts.slice(told.attempts.length));
  const attempt = attempts.pop();
  for (const earlier of attempts) send(viewer, { type: 'events', events: [], attempt: earlier });
  if (attempt || events.length > 0) send(viewer, { type: 'events', events, attempt });
}

function hashOf(view: RoomView): string {
  return hash('sha256', JSON.stringify(view));
}

function viewFor({ pass, member, claim, view: last }: Viewer, room: Room, isHere: Moment['isHere']): RoomView {
  if (pass.as === 'teacher') return teacherView(room, isHere);
  if (pass.as === 'projector') return projectorView(room, isHere);
  if (member) return member.gone ? { role: 'outside', reason: member.gone } : playerView(room, member, isHere);

  const claimed = claim && memberWithId(room, claim.pupil);
  if (claim && claimed) return { role: 'claimant', player: claimed.player, number: claim.number };
  if (last?.role === 'outside') return last;
  return { role: 'outside', reason: last?.role === 'claimant' ? 'denied' : 'moved' };
}

function gameFor({ pass, member }: Viewer, room: Room): Game | undefined {
  if (pass.as === 'teacher') return pass.table === undefined ? undefined : room.games[pass.table - 1];
  return member && gameOf(room, member);
}

function gamePicture(viewer: Viewer): GameSnapshot | null {
  const { game } = viewer;
  return game ? { id: game.id, log: game.log, attempts: visibleAttempts(viewer, game.attempts) } : null;
}

function visibleAttempts({ pass, member }: Viewer, attempts: Game['attempts']) {
  return attempts.filter(({ player }) => pass.as === 'teacher' || player === member?.player.id);
}
