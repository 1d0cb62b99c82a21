import { furthest, homeworkId, isFurther } from '../../classroom/homework/homework.ts';
import type { Done } from '../../learning/sources.ts';
import type {
  ClassHomework,
  Progress,
  PupilsHomework,
  StoredHomework,
  TeachersHomework,
} from '../../protocol/homework.ts';
import { HOMEWORKS_KEPT } from '../../protocol/homework.ts';
import { updateRoster } from '../room/room.ts';
import type { ClassRoom } from './class-room.ts';

/** Setting it again on the same day changes it, and keeps what the children have done. */
export function setHomework(room: ClassRoom, homework: ClassHomework): ClassRoom {
  const all = room.roster.homework;
  const same = all.find((each) => each.id === homework.id || homeworkId(each) === homeworkId(homework));
  const set = { ...homework, id: same?.id ?? homework.id, begun: same?.begun ?? [] };
  return updateRoster(room, { homework: [set, ...all.filter((each) => each !== same)].slice(0, HOMEWORKS_KEPT) });
}

/** Its answers stay in the report. */
export function withdrawHomework(room: ClassRoom, id: string): ClassRoom {
  return updateRoster(room, { homework: room.roster.homework.filter((each) => each.id !== id) });
}

/** Progress only grows, so news of it may come twice or out of order. */
export function noteProgress(room: ClassRoom, source: string, { homework: id, done }: Progress): ClassRoom {
  const homework = room.roster.homework.find((each) => each.id === id);
  const before = homework?.begun.find((each) => each.source === source);
  if (!homework || (before && !isFurther(done, before.done))) return room;
  const begun = [...homework.begun.filter((each) => each !== before), { source, done: furthest(done, before?.done) }];
  return updateRoster(room, {
    homework: room.roster.homework.map((each) => (each === homework ? { ...each, begun } : each)),
  });
}

function doneByChild({ sources }: ClassRoom, begun: StoredHomework['begun']): Map<string, Done> {
  const byChild = new Map<string, Done>();
  for (const { source, done } of begun) {
    const { child, deletedAt } = sources.get(source) ?? {};
    if (child && !deletedAt) byChild.set(child, furthest(done, byChild.get(child)));
  }
  return byChild;
}

export function teachersHomework(room: ClassRoom): TeachersHomework[] {
  return room.roster.homework.map((homework) => ({
    ...homework,
    begun: [...doneByChild(room, homework.begun)].map(([child, done]) => ({ child, done })),
  }));
}

/** The latest stays open, however late. An earlier one closes when another is set on or after its last day. */
export function pupilsHomework(room: ClassRoom, pupil: string): PupilsHomework[] {
  const all = room.roster.homework;
  return all
    .filter(({ due, setOn }) => all.every((other) => other.setOn <= setOn || other.setOn < due))
    .map(({ begun, ...homework }) => ({ ...homework, done: doneByChild(room, begun).get(pupil) }));
}
