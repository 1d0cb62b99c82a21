import { packKnowledge } from '../../learning/packed-knowledge.ts';
import { erasePupil } from '../erase-pupil.ts';
import { knowledgeIn, progressIn } from '../progress.ts';
import * as actions from '../room/actions.ts';
import { addHandIn } from '../room/homework.ts';
import * as moves from '../room/moves.ts';
import * as orders from '../room/orders.ts';
import { moveInHand } from '../room/whole-class.ts';
import { handIn, PROGRESS_LAG } from '../room/work.ts';
import type { Handler } from './client.ts';

const OK = { ok: true } as const;

export const move: Handler<'move'> = async ({ place, stream }, message, reply) => {
  if (!place) return 'not-entered';
  const { access } = place.viewer;
  if (access.as !== 'player') return 'not-allowed';
  const refusal = await place.room.queue.run(moves.move(access.key, message), () => {
    stream.sendInReply = (news) => reply({ ok: true, news });
  });
  stream.sendInReply = undefined;
  return refusal ?? OK;
};

export const handMove: Handler<'hand-move'> = async ({ place }, message) => {
  if (!place) return 'not-entered';
  const { access } = place.viewer;
  return access.as === 'player' ? ((await place.room.queue.run(moveInHand(access.key, message))) ?? OK) : 'not-allowed';
};

export const act: Handler<'act'> = async ({ place }, { id, action }) => {
  if (!place) return 'not-entered';
  const { access } = place.viewer;
  if (access.as !== 'player') return 'not-allowed';
  return (await place.room.queue.run(actions.act(access.key, id, action))) ?? OK;
};

export const teach: Handler<'teach'> = async ({ place, services }, { id, order }) => {
  if (!place) return 'not-entered';
  if (place.viewer.access.as !== 'teacher') return 'not-allowed';
  const { code, queue } = place.room;
  if (order.type === 'erase') return (await erasePupil(services, place.room, order.pupil)) ?? OK;
  if (order.type === 'hand-in') {
    const progress = await progressIn(services, place.room);
    return progress ? ((await queue.run(addHandIn(order, progress.isStored))) ?? OK) : 'not-allowed';
  }
  if (order.type !== 'delete') return (await queue.run(orders.teach(id, order))) ?? OK;
  // Once it has gone, its code may become another room's.
  if (!queue.room()) return OK;
  await services.rooms.erase([code]);
  services.log.info('a teacher deleted a class');
  return OK;
};

export const work: Handler<'work'> = async ({ place, services }, message) => {
  if (!place) return 'not-entered';
  const { access } = place.viewer;
  const progress = await progressIn(services, place.room, PROGRESS_LAG);
  if (access.as !== 'player' || !progress) return 'not-allowed';
  return (await place.room.queue.run(handIn(access.key, message, progress.isStored))) ?? OK;
};

export const knowledge: Handler<'knowledge'> = async ({ place, services }, { pupil }) => {
  if (!place) return 'not-entered';
  const known = await knowledgeIn(services, place.room, pupil);
  const { member } = place.viewer;
  if (member?.player.id !== pupil || member.gone || !known) return 'not-allowed';
  return { ok: true, knowledge: packKnowledge(known) };
};

export const cheer: Handler<'cheer'> = async ({ place, services, mayCheer }, message) => {
  if (!place) return 'not-entered';
  const { member } = place.viewer;
  const roster = place.room.queue.room()?.roster;
  if (!member || member.gone || !roster) return 'not-allowed';
  // Before there are tables, a cheer would go to the whole class.
  if (roster.kind === 'class' && member.table === null) return 'not-at-table';
  if (roster.kind === 'class' && roster.paused) return 'paused';
  if (!mayCheer()) return 'too-fast';
  services.rooms.cheer(place.room, member.player.id, message.cheer);
  return OK;
};
