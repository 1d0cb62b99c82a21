import { makeCode, readCode, readPersonalCode } from '../../protocol/codes.ts';
import type { Message } from '../../protocol/messages.ts';
import type { Reason, Reply } from '../../protocol/refusals.ts';
import type { RoomKind } from '../../protocol/views.ts';
import { asClass, inClass, newClass } from '../classes/class-room.ts';
import { closeForgottenLesson } from '../classes/lessons.ts';
import { newTable } from '../friends/friends.ts';
import { kindOf } from '../kinds.ts';
import type { LiveRoom } from '../live/rooms.ts';
import type { Access } from '../live/viewer.ts';
import type { Applicant } from '../room/kind.ts';
import { type Change, claimWithKey, memberWithKey, type Room, staying, updateRoster } from '../room/room.ts';
import { hashToken, securePick } from '../secrets.ts';
import type { Services } from '../services.ts';
import { type Client, type Handler, leave } from './client.ts';

export const openTable: Handler<'open-table'> = (client, { token, settings, ...host }) => {
  const key = hashToken(token);
  return open(client, 'table', key, (code) => newTable(code, settings, key, host));
};

export const openClass: Handler<'open-class'> = (client, { secret, settings }) =>
  open(client, 'class', hashToken(secret), (code) => newClass(code, settings));

export const peekClass: Handler<'peek-class'> = async ({ services }, { secret }) => {
  const summary = await services.store.summary(hashToken(secret));
  return summary ? { ok: true, summary } : 'not-found';
};

export const peek: Handler<'peek'> = async (client, { code, name, devices = [] }) => {
  const found = await findByCode(client, code, devices.map(hashToken));
  if (typeof found === 'string') return found;
  const room = found.queue.room();
  if (!room) return 'not-found';
  return {
    ok: true,
    preview: kindOf(room).preview(room, { devices: devices.map(hashToken), name }, found.audience.isHere),
  };
};

function applicantIn({ token, devices = [] }: Message<'join' | 'sign-in'>): Applicant {
  return { key: hashToken(token), devices: devices.map(hashToken) };
}

export const join: Handler<'join'> = async (client, message) => {
  const applicant = applicantIn(message);
  const live = await findByCode(client, message.code, [applicant.key, ...applicant.devices]);
  if (typeof live === 'string') return live;
  const refusal = await live.queue.run((room, context) => kindOf(room).join(room, applicant, message, context));
  return refusal ?? { ok: true, code: live.code };
};

export const signIn: Handler<'sign-in'> = async (client, message) => {
  const { code, pupil, card } = message;
  const applicant = applicantIn(message);
  const live = await findByCode(client, code, [applicant.key, ...applicant.devices]);
  if (typeof live === 'string') return live;
  let id = pupil;
  if (card !== undefined) {
    // Counted for each class, so that a child who types nonsense shuts no other class out.
    const guesser = `${client.address} ${live.code}`;
    const { guesses } = client.services.quotas;
    if (await guesses.isSpent(guesser)) return 'too-many-guesses';
    const room = asClass(live.queue.room());
    const wanted = readPersonalCode(card);
    id = wanted && room ? staying(room).find((each) => each.card === wanted)?.player.id : undefined;
    if (!id && wanted) await guesses.spendOnce(guesser, wanted);
    if (!id) return 'wrong-card';
  }
  if (!id) return 'bad-message';
  const as = { id, byPersonalCode: card !== undefined };
  const refusal = await live.queue.run((room, context) => kindOf(room).signIn(room, applicant, as, context));
  return refusal ?? { ok: true, code: live.code };
};

/** A wrong code and a wrong token get the same answer, so this needs no limit on guesses, and none can shut a seat. */
export const enter: Handler<'enter'> = async (client, message, reply) => {
  leave(client);
  const admitted = await check(client.services, message);
  if (!admitted) return 'not-found';
  const { room, access } = admitted;

  // If this cannot be stored the game can still be shown, and the next entry tries again.
  if (message.as === 'player') {
    const [key, beside] = [hashToken(message.token), message.beside && hashToken(message.beside)];
    await room.queue.run((before, context) => kindOf(before).arrive(before, key, beside, context));
  }
  if (message.as === 'teacher') await room.queue.run(teacherArrives(message.timezoneOffset));
  if (!room.queue.room() || !client.connected) return 'not-found';

  const viewer = { access, stream: client.stream, address: client.address };
  client.place = { room, viewer };
  const entered = { ok: true, snapshot: room.audience.add(viewer) } as const;
  reply(entered);
  return entered;
};

function teacherArrives(timezoneOffset: number | undefined): Change {
  return inClass((before, { at }) => {
    const room = closeForgottenLesson(before, at);
    // Only the first time: a change would move past answers to other days.
    const isFirst = room.roster.timezoneOffset === null && timezoneOffset !== undefined;
    return isFirst ? updateRoster(room, { timezoneOffset }) : room;
  });
}

async function check(
  services: Services,
  message: Message<'enter'>,
): Promise<{ room: LiveRoom; access: Access } | undefined> {
  if (message.as === 'teacher') {
    const room = await services.rooms.classOf(message.secret);
    return room && { room, access: { as: 'teacher', table: message.table } };
  }
  const code = readCode(message.code);
  const room = code ? await services.rooms.find(code) : undefined;
  const stored = room?.queue.room();
  if (!room || !stored) return undefined;
  if (message.as === 'projector') {
    const fits = hashToken(message.key) === hashToken(asClass(stored)?.roster.projectorKey ?? '');
    return fits ? { room, access: { as: 'projector' } } : undefined;
  }
  const key = hashToken(message.token);
  return knows(stored, key) ? { room, access: { as: 'player', key } } : undefined;
}

function knows(room: Room, key: string): boolean {
  return (memberWithKey(room, key) ?? claimWithKey(room, key)) !== undefined;
}

/** Whether any of a device's keys has been in a room. */
function isFamiliar(room: Room, keys: readonly string[]): boolean {
  const signIns = [...(asClass(room)?.sources.values() ?? [])].filter(({ kind }) => kind === 'sign-in');
  return keys.some((key) => knows(room, key) || signIns.some(({ device }) => device === key));
}

type WithCode = Promise<Reply<{ code: string }> | Reason>;

async function open(
  { services, address }: Client,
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

/** Once its address is past the limit, a connection that has tried this many wrong codes is let into nothing new. */
const SLIPS_FORGIVEN = 3;

/**
 * Only a well-formed code that opens nothing counts as a guess, and each only once.
 * Past the limit a right code must be refused too, or guessing would pay. But a school shares one address, so a room
 * still opens to a device that it knows, and to an address where someone is already in it, such as the teacher.
 */
async function findByCode(
  { services, address, wrongCodes }: Client,
  typed: string,
  keys: readonly string[],
): Promise<LiveRoom | Reason> {
  const { rooms, quotas, limits, log } = services;
  const code = readCode(typed);
  if (!code) return 'not-found';
  const room = await rooms.find(code);
  // A class is open while its teacher is connected, to any instance.
  await room?.presenceKnown();
  const stored = room?.queue.room();
  if (room && stored && isFamiliar(stored, keys)) return room;
  const forgiven = wrongCodes.size < SLIPS_FORGIVEN;
  if (forgiven && room?.audience.hasViewerAt(address)) return room;

  const spent = await quotas.guesses.isSpent(address);
  if (forgiven && (spent || !room)) wrongCodes.add(code);
  if (spent) return 'too-many-guesses';
  if (room) return room;
  if ((await quotas.guesses.spendOnce(address, code)) === limits.guesses) {
    log.warn({ limit: 'guesses', codes: limits.guesses }, 'an address has tried too many wrong codes');
  }
  return 'not-found';
}
