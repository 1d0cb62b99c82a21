import { readAnswer } from '../../arithmetic/answer.ts';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { DAY_MS } from '../../arithmetic/fields.ts';
import type { Progress } from '../../protocol/homework.ts';
import type { Change } from '../room/room.ts';
import { memberWithId } from '../room/room.ts';
import { inClass, sourceIdOf, withEntry } from './class-room.ts';
import { noteProgress } from './homework.ts';

/** Work may wait on a device through a holiday. An older date comes from a clock that has been reset. */
const OLDEST_MS = 100 * DAY_MS;

/**
 * Files attempts that were made away from a table under the sign-in that made them, whoever has it now.
 * The store passes over any that it has.
 */
export function addWork(key: string, attempts: readonly Attempt[], sentAt: number, progress?: Progress): Change {
  return inClass((room, { at }) => {
    const source = room.sources.get(sourceIdOf(key));
    if (!source) return 'no-such-person';
    if (memberWithId(room, source.child ?? '')?.removed) return 'removed';
    const { phase, lessons } = room.roster;
    const lesson = phase === 'playing' ? lessons.at(-1) : undefined;

    const filed = attempts
      .filter(({ typed }) => readAnswer(typed) !== undefined)
      .map((attempt) => {
        // A device's clock may be wrong, so only the attempt's age is believed.
        const madeAt = at - Math.max(0, Math.min(sentAt - attempt.at, OLDEST_MS));
        const number = lesson && madeAt >= lesson.startedAt ? lesson.number : 0;
        return { attempt: { ...attempt, at: madeAt }, source: source.id, lesson: number };
      });
    const noted = progress ? noteProgress(room, source.id, progress) : room;
    return filed.length > 0 ? withEntry(noted, { attempts: filed }) : noted;
  });
}
