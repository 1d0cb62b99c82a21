import type { Clock } from '../clock.ts';

/** Syncing costs more than all the rest of a move, so a busy server gathers moves for this long and syncs once. */
const GATHER_MS = 25;

/** Resolves when a room should decide its changes, or is `undefined` if that is now. */
export type Gather = (code: string) => Promise<void> | undefined;

/**
 * Has rooms go on together, so that their writes share a commit. They wait before deciding, and not after, so that
 * a class's later moves join the same commit instead of waiting for the one after it.
 */
export function gatherRooms(clock: Clock): Gather {
  let gathering: Promise<void> | undefined;
  let lastAt = Number.NEGATIVE_INFINITY;
  let onlyRoom: string | undefined;

  return (code) => {
    // With one room to itself, a server has nobody to wait for.
    const wait = code === onlyRoom ? 0 : lastAt + GATHER_MS - clock.elapsed();
    onlyRoom = gathering ? undefined : code;
    if (gathering) return gathering;
    if (wait <= 0) lastAt = clock.elapsed();
    else {
      gathering = new Promise((resolve) => {
        clock.after(wait, () => {
          gathering = undefined;
          lastAt = clock.elapsed();
          resolve();
        });
      });
    }
    return gathering;
  };
}
