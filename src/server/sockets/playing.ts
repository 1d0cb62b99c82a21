import { countedFor } from '../../learning/sources.ts';
import { readCode } from '../../protocol/codes.ts';
import { asClass, sourceIdOf } from '../classes/class-room.ts';
import { wipeDisk } from '../classes/erase.ts';
import { findSignIn, notCarried } from '../classes/moving.ts';
import * as orders from '../classes/orders.ts';
import { knowledgeOf } from '../classes/report.ts';
import { moveInHand } from '../classes/whole-class.ts';
import { addWork } from '../classes/work.ts';
import * as kinds from '../kinds.ts';
import type { Change } from '../room/room.ts';
import { hashToken } from '../secrets.ts';
import type { Client, Handler } from './client.ts';

const OK = { ok: true } as const;

/** Makes a change as the player whose connection this is, if their day's limit allows it. */
async function asPlayer({ place, services }: Client, change: (key: string) => Change, onStored?: () => void) {
  if (!place) return 'not-entered';
  const { access, member } = place.viewer;
  if (access.as !== 'player') return 'not-allowed';
  if (member && !(await services.quotas.mayStore(place.room.code, member.player.id))) return 'daily-limit';
  return (await place.room.queue.run(change(access.key), onStored)) ?? OK;
}

export const move: Handler<'move'> = async (client, message, reply) => {
  const { stream } = client;
  const outcome = await asPlayer(
    client,
    (key) => kinds.move(key, message),
    () => {
      stream.sendInReply = (news) => reply({ ok: true, news });
    },
  );
  stream.sendInReply = undefined;
  return outcome;
};

export const handMove: Handler<'hand-move'> = (client, message) => asPlayer(client, (key) => moveInHand(key, message));

export const act: Handler<'act'> = (client, message) => asPlayer(client, (key) => kinds.act(key, message));

export const teach: Handler<'teach'> = async ({ place, services }, { id, order }) => {
  if (!place) return 'not-entered';
  if (place.viewer.access.as !== 'teacher') return 'not-allowed';
  const { code, queue } = place.room;
  if (order.type !== 'delete') return (await queue.run(orders.teach(id, order))) ?? OK;
  // Once it has gone, its code may become another room's.
  if (queue.room()) {
    await services.rooms.erase([code]);
    services.log.info('a teacher deleted a class');
  }
  return (await wipeDisk(services.store)) ?? OK;
};

/** The token is the proof. The code only says where to look first. */
export const work: Handler<'work'> = async ({ services }, { token, sentAt, earlier, progress, ...message }) => {
  const { store, quotas } = services;
  const key = hashToken(token);
  const found = await findSignIn(services, readCode(message.code), sourceIdOf(key));
  if (!found) return 'not-found';
  const { live, room, source } = found;
  if (!(await quotas.mayStore(room.code, source.child ?? '', message.attempts.length || 1))) return 'daily-limit';
  const stored = earlier
    ? await store.attempts.idsIn(room.code, countedFor(source.child ?? '', room.sources.values()))
    : undefined;
  const attempts = (await notCarried(store, room, source, message.attempts)).filter(({ id }) => !stored?.has(id));
  return (await live.queue.run(addWork(key, attempts, sentAt, progress))) ?? OK;
};

export const knowledge: Handler<'knowledge'> = async ({ place, services }, { pupil }) => {
  if (!place) return 'not-entered';
  const { member } = place.viewer;
  const room = asClass(place.room.queue.room());
  if (member?.player.id !== pupil || member.removed || !room) return 'not-allowed';
  return { ok: true, knowledge: await knowledgeOf(services.store, room, pupil) };
};

export const cheer: Handler<'cheer'> = async ({ place, services, mayCheer }, message) => {
  if (!place) return 'not-entered';
  const { member } = place.viewer;
  const room = place.room.queue.room();
  if (!member || member.removed || !room) return 'not-allowed';
  const refusal = kinds.kindOf(room).mayCheer(room, member);
  if (refusal) return refusal;
  if (!mayCheer()) return 'too-fast';
  services.rooms.cheer(place.room, member.player.id, message.cheer);
  return OK;
};
