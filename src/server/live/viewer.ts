import { hash } from 'node:crypto';
import type { GameSnapshot, News, NewsBody, RoomSnapshot } from '../../protocol/news.ts';
import type { Overview, RoomView } from '../../protocol/views.ts';
import type { ClassRoom } from '../classes/class-room.ts';
import { asClass } from '../classes/class-room.ts';
import { projectorOverview, projectorView, teacherOverview, teacherView } from '../classes/views.ts';
import type { Clock } from '../clock.ts';
import { kindOf } from '../kinds.ts';
import type { Play } from '../room/history.ts';
import { attemptsOf, countPlays, eventsOf, playsAfter } from '../room/history.ts';
import {
  type Claim,
  claimWithKey,
  type IsHere,
  type Match,
  type Member,
  matchOf,
  memberWithKey,
  type Room,
} from '../room/room.ts';

export type Access = { as: 'player'; key: string } | { as: 'teacher'; table?: number } | { as: 'projector' };

/** A connection's outgoing news. It outlasts any one room, so its numbers never start again. */
export interface NewsStream {
  n: number;
  clock: Clock;
  /** When a `news` event last went, by `clock.elapsed()`. A page takes only those, and no reply, for a heartbeat. */
  sentAt?: number;
  emit(news: News): void;
  /** Set when the reply to a move is about to go, and can take that move's news with it. */
  sendInReply?: ((news: News) => void) | undefined;
}

/** One connection in one room, and what it has been told. It is only ever sent the difference. */
export interface Viewer {
  access: Access;
  stream: NewsStream;
  address: string;
  member?: Member | undefined;
  claim?: Claim | undefined;
  /** Only a player's is kept. A teacher's is large, and would outlive the young generation again and again. */
  view?: RoomView | undefined;
  /** Of the view or overview that was last sent. */
  viewHash?: string;
  game?: Match | undefined;
}

export function send({ stream }: Viewer, body: NewsBody): void {
  const news = { n: ++stream.n, ...body };
  const { sendInReply } = stream;
  if (!sendInReply || body.type !== 'events') {
    stream.sentAt = stream.clock.elapsed();
    stream.emit(news);
    return;
  }
  stream.sendInReply = undefined;
  sendInReply(news);
}

/** A token can move to another device, so this is worked out again whenever the roster changes. */
export function identify(viewer: Viewer, room: Room): void {
  const { access } = viewer;
  if (access.as !== 'player') return;
  viewer.claim = claimWithKey(room, access.key);
  // A device that asks for another place has left the one that it held.
  viewer.member = viewer.claim ? undefined : memberWithKey(room, access.key);
}

export function firstSnapshot(viewer: Viewer, room: Room, isHere: IsHere): RoomSnapshot {
  const view = viewFor(viewer, room, isHere);
  Object.assign(viewer, { view, viewHash: hashOf(view), game: gameFor(viewer, room) });
  return { n: ++viewer.stream.n, now: viewer.stream.clock.now(), view, game: gameSnapshot(viewer) };
}

export function tellView(viewer: Viewer, room: Room, isHere: IsHere): void {
  const view = viewFor(viewer, room, isHere);
  const viewHash = hashOf(view);
  const game = gameFor(viewer, room);
  if (game?.id !== viewer.game?.id) {
    viewer.game = game;
    send(viewer, { type: 'view', view, game: gameSnapshot(viewer) });
  } else if (viewHash !== viewer.viewHash) send(viewer, { type: 'view', view });
  viewer.viewHash = viewHash;
  viewer.view = viewer.access.as === 'player' ? view : undefined;
}

/** Tells a teacher or projector how play is going, without the class list, which is half of their view. */
export function tellOverview(viewer: Viewer, room: ClassRoom, isHere: IsHere): void {
  const overview = (viewer.access.as === 'teacher' ? teacherOverview : projectorOverview)(room, isHere);
  const viewHash = hashOf(overview);
  if (viewHash !== viewer.viewHash) send(viewer, { type: 'overview', overview });
  viewer.viewHash = viewHash;
}

export function tellEvents(viewer: Viewer, room: Room): void {
  const told = viewer.game;
  const game = gameFor(viewer, room);
  if (!told || !game || game === told) return;
  viewer.game = game;
  const plays = playsAfter(game.history, countPlays(told.history));
  const events = eventsOf(plays);
  const attempts = visibleAttempts(viewer, plays);
  const attempt = attempts.pop();
  for (const earlier of attempts) send(viewer, { type: 'events', events: [], attempt: earlier });
  if (attempt || events.length > 0) send(viewer, { type: 'events', events, attempt });
}

function hashOf(view: RoomView | Overview): string {
  return hash('sha256', JSON.stringify(view));
}

function viewFor({ access, member, claim, view: last }: Viewer, room: Room, isHere: IsHere): RoomView {
  const taught = access.as !== 'player' && asClass(room);
  if (taught) return (access.as === 'teacher' ? teacherView : projectorView)(taught, isHere);
  if (member?.removed) return { role: 'outside', reason: 'left' in member && member.left ? 'left' : 'removed' };
  if (member) return kindOf(room).playerView(room, member, isHere);
  if (claim) return { role: 'claimant', player: claim.player, number: claim.number, kind: room.roster.kind };
  if (last?.role === 'outside') return last;
  return { role: 'outside', reason: last?.role === 'claimant' ? 'denied' : 'moved' };
}

function gameFor({ access, member }: Viewer, room: Room): Match | undefined {
  if (access.as === 'teacher') return access.table === undefined ? undefined : room.games[access.table - 1];
  return member && matchOf(room, member);
}

function gameSnapshot(viewer: Viewer): GameSnapshot | null {
  const { game } = viewer;
  if (!game) return null;
  const plays = playsAfter(game.history);
  return { id: game.id, log: eventsOf(plays), attempts: visibleAttempts(viewer, plays) };
}

function visibleAttempts({ access, member }: Viewer, plays: readonly Play[]) {
  return attemptsOf(plays).filter(({ player }) => access.as === 'teacher' || player === member?.player.id);
}
