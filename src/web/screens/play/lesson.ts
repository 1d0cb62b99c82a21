import { TEACHER } from '../../../coach/voyage.ts';
import type { Card } from '../../../rules/cards.ts';
import type { Roll } from '../../../rules/dice.ts';
import type { Chance } from '../../../table/chance.ts';
import type { TableState } from '../../../table/state.ts';

/**
 * The child deals, because a Dealer cannot stay below 80: however they read their first three pairs,
 * they must hit until every card rule has passed through their own hands.
 */
const ROLLS: Roll[] = [
  [3, 3],
  [6, 5],
  [4, 2],
];
const DEAL: Card[][] = [
  ['10D', '8C'], // Player 1 stays on 80.
  ['9S', '9H'], // Player 2 stays on 81.
  ['4H', '7S'], // 28
  ['KC', 'QH'], // 48
  ['JD', '3S'], // 61 or 78
  ['AS', '2H'], // 63 to 100
  ['4C', '5D'], // Carries anyone who is still short past 81.
  ['7D', '6C'], // Takes anyone who hits again over 100.
];

export function isLesson({ players }: TableState): boolean {
  return players[1].id === TEACHER;
}

/** Fixes the lesson's first round, and leaves all else to `fair`. It goes by the table, so a reload changes nothing. */
export function withLesson(fair: Chance, table: () => TableState): Chance {
  let rolled = 0;
  const isFixed = (state = table()) => isLesson(state) && state.earlier.length === 0 && state.round?.turn !== null;
  return {
    // All three roll in the child's one move.
    roll: () => (isFixed() && ROLLS[rolled++ % ROLLS.length]) || fair.roll(),
    draw: (unseen) => (isFixed() && DEAL.flat().find((card) => unseen.includes(card))) || fair.draw(unseen),
  };
}
