import type { Log } from '../table/events.ts';

export type Grade = 'good' | 'close' | 'costly';

/** The choices that children made for themselves in a game. */
export function* choicesIn(_log: Log): Generator<{ player: string; grade: Grade }> {}
