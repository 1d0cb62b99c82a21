import { makeCode, readCode } from '../../protocol/codes.ts';
import type { Message } from '../../protocol/messages.ts';
import type { Reason, Reply } from '../../protocol/refusals.ts';
import type { RoomKind } from '../../protocol/views.ts';
import type { LiveRoom } from '../live/rooms.ts';
import type { Pass } from '../live/viewer.ts';
import * as joining from '../room/joining.ts';
import { closeForgottenLesson } from '../room/lessons.ts';
import { type Change, memberWithKey, type Room } from '../room/room.ts';
import { doorOf } from '../room/views.ts';
import { keyOf, securePick } from '../secrets.ts';
import type { Services } from '../services.ts';
import { type Handler, leave, type Visit } from './visit.ts';

export const openTable: Handler<'open-table'> = (visit, { token, settings, ...host }) => {
  const key = keyOf(token);
  return open(visit, 'table', key, (code) => joining.admit(joining.emptyRoom(code, 'table', settings), key, host));
};

export const openClass: Handler<'open-class'> = (visit, { secret, settings }) =>
  open(visit, 'class', keyOf(secret), (code) => joining.emptyRoom(code, 'class', settings));

export const peek: Handler<'peek'> = async (visit, { code }) => {
  const found = await guess(visit, code);
  if (typeof found === 'string') return found;
  const room = found.clerk.room();
  return room ? { ok: true, door: doorOf(room, found.audience.isHere) } : 'not-found';
};

export const join: Handler<'join'> = (visit, { code, token, ...newcomer }) =>
  knock(visit, code, joining.join(keyOf(token), newcomer));

export const claim: Handler<'claim'> = (visit, { code, token, pupil }) =>
  knock(visit, code, joining.claim(keyOf(token), pupil));

/** A wrong code and a wrong token get the same answer, so this needs no limit on guesses, and none can shut a seat. */
export const enter: Handler<'enter'> = async (visit, message, reply) => {
  leave(visit);
  const admitted = await check(visit.services, message);
  if (!admitted) return 'not-found';
  const { room, pass } = admitted;

  // If this cannot be stored the game can still be shown, and the next entry tries again.
  if (pass.as === 'player') await room.clerk.run((before, moment) => joining.arrive(before, pass.key, moment));
  if (pass.as === 'teacher') await room.clerk.run((before, { at }) => closeForgottenLesson(before, at));
  if (!room.clerk.room() || !visit.connected) return 'not-found';

  const viewer = { pass, line: visit.line };
  visit.place = { room, viewer };
  const entered = { ok: true, picture: room.audience.add(viewer) } as const;
  reply(entered);
  return entered;
};

async function check(
  services: Services,
  message: Message<'enter'>,
): Promise<{ room: LiveRoom; pass: Pass } | undefined> {
  if (message.as === 'teacher') {
    const room = await services.rooms.classOf(message.secret);
    return room && { room, pass: { as: 'teacher', table: message.table } };
  }
  const code = readCode(message.code);
  const room = code ? await services.rooms.find(code) : undefined;
  const stored = room?.clerk.room();
  if (!room || !stored) return undefined;
  const { kind, projectorKey, claims } = stored.roster;
  if (message.as === 'projector') {
    const fits = kind === 'class' && keyOf(message.key) === keyOf(projectorKey);
    return fits ? { room, pass: { as: 'projector' } } : undefined;
  }
  const key = keyOf(message.token);
  const known = memberWithKey(stored, key) ?? claims.find((each) => each.key === key);
  return known && { room, pass: { as: 'player', key } };
}

type WithCode = Promise<Reply<{ code: string }> | Reason>;

async function open(
  { services, address }: Visit,
  kind: RoomKind,
  opener: string,
  make: (code: string) => Room,
): WithCode {
  const { store, quotas, limits, log, clock } = services;
  // Round again if the code is taken, or if a repeat of this message got there first.
  for (;;) {
    const opened = await store.openedBy(opener);
    if (opened) return opened.kind === kind ? { ok: true, code: opened.code } : 'not-allowed';
    if ((await quotas.openings.isSpent(address)) || (await store.count()) >= limits.rooms) return 'too-many-rooms';
    const room = make(makeCode(securePick));
    if (!(await store.create(room, opener, clock.now()))) continue;
    await quotas.openings.spend(address);
    log.info({ kind }, 'opened a room');
    return { ok: true, code: room.code };
  }
}

async function knock(visit: Visit, code: string, change: Change): WithCode {
  const room = await guess(visit, code);
  if (typeof room === 'string') return room;
  return (await room.clerk.run(change)) ?? { ok: true, code: room.code };
}

/** Only a well-formed code that opens nothing counts. Past the limit a right code is refused too, or guessing would pay. */
async function guess({ services: { rooms, quotas }, address }: Visit, typed: string): Promise<LiveRoom | Reason> {
  const code = readCode(typed);
  if (!code) return 'not-found';
  if (await quotas.guesses.isSpent(address)) return 'too-many-guesses';
  const room = await rooms.find(code);
  if (!room) await quotas.guesses.spend(address);
  return room ?? 'not-found';
}
