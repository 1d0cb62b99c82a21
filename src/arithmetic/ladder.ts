import type { HelpShown } from './attempt.ts';

// How help grows while a child works at one sum.
/** Each wrong answer moves one rung down. */
export const LADDER = ['fresh', 'try-again', 'picture', 'worked'] as const;
export type Rung = (typeof LADDER)[number];

export function afterWrongAnswer(rung: Rung): Rung {
  return LADDER[LADDER.indexOf(rung) + 1] ?? 'worked';
}

/** "Try again" is no help to a child who has not tried yet, so asking skips it. */
export function afterAsking(rung: Rung): Rung {
  return helpShownAt(rung) === 'none' ? 'picture' : 'worked';
}

export function helpShownAt(rung: Rung): HelpShown {
  return rung === 'fresh' || rung === 'try-again' ? 'none' : rung;
}
