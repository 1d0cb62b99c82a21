import { readAnswer } from '../../arithmetic/answer.ts';
import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Message } from '../../protocol/messages.ts';
import { type Change, type ClassRoom, isClass, memberWithKey, type Room } from './room.ts';

// What stands for the game in the entry of an attempt that was made away from a table. No game's id has a space.

/** Part of the lesson in which it was stored. */
export const WARM_UP = 'warm up';
/** Part of no lesson. */
export const OWN_WORK = 'own work';

export function isWork(game: string | null): boolean {
  return game === WARM_UP || game === OWN_WORK;
}

/** The requests of those stored entries that are such work. */
export function workAmong(entries: readonly { game: string | null; request: string | null }[]): string[] {
  return entries.flatMap(({ game, request }) => (isWork(game) && request) || []);
}

/** How many entries a class's progress may be behind when work is handed in. The room remembers the work among those. */
export const PROGRESS_LAG = 1000;
/** That, and far more than can be stored between reading the progress and changing the room. */
const REMEMBERED = 2 * PROGRESS_LAG;
/** Work may wait on a device through a holiday. An older date comes from a clock that has been reset. */
const OLDEST_MS = 100 * 24 * 3600_000;

export function rememberWork({ latestWork }: Room, requests: readonly string[]): Room['latestWork'] {
  return requests.length > 0 ? [...(latestWork ?? []), ...requests].slice(-REMEMBERED) : latestWork;
}

/** `isStored` says whether an attempt's id is among those that were stored a moment ago or earlier. */
export function handIn(key: string, { attempts, sentAt }: Message<'work'>, isStored: (id: string) => boolean): Change {
  return (before, { at }) => {
    const pupil = memberWithKey(before, key);
    if (!pupil || !isClass(before)) return 'not-allowed';
    if (pupil.gone) return 'removed';
    const { phase, lessons } = before.roster;
    const lessonBegan = phase === 'playing' ? lessons.at(-1)?.startedAt : undefined;
    return attempts.reduce((room, attempt) => {
      if (isStored(attempt.id) || readAnswer(attempt.typed) === undefined) return room;
      // A device's clock may be wrong, so only the attempt's age is believed.
      const madeAt = at - Math.max(0, Math.min(sentAt - attempt.at, OLDEST_MS));
      const game = lessonBegan !== undefined && madeAt >= lessonBegan ? WARM_UP : OWN_WORK;
      return withWork(room, pupil.player.id, [{ ...attempt, at: madeAt }], game);
    }, before);
  };
}

export function withWork(
  before: ClassRoom,
  player: string,
  attempts: readonly Attempt[],
  game: typeof WARM_UP | typeof OWN_WORK,
): ClassRoom {
  const plays = attempts
    .filter(({ id }) => !before.latestWork?.includes(id))
    .map((attempt) => ({ game, events: [], attempt: { ...attempt, player }, request: attempt.id }));
  const requests = plays.map(({ request }) => request);
  return { ...before, unsaved: [...before.unsaved, ...plays], latestWork: rememberWork(before, requests) };
}
