import * as v from 'valibot';
import { type Attempt, isRight } from '../arithmetic/attempt.ts';
import { list } from '../arithmetic/fields.ts';
import { seaPlanks } from '../learning/open-sea.ts';
import { CLASSIC, type Game, gameOf, isOver } from '../rules/games.ts';
import type { Planks } from '../rules/match.ts';
import { countPlanks, planksOf } from '../rules/match.ts';
import { SEATS } from '../rules/round.ts';
import { apply } from '../table/apply.ts';
import type { EventBody } from '../table/events.ts';
import { chairIn, isComputerIn, type TableState } from '../table/state.ts';
import { stepOf } from '../table/step.ts';

/** What the children have done between them. It names nobody and counts no mistakes, so the room may see it. */
export const TotalsSchema = v.object({
  /** Unlike the rest, these are of every session so far. Each pier counts as 100 planks long. */
  planks: v.optional(v.number(), 0),
  sumsSolved: v.number(),
  /** How many turns ended on each hundredth of their pier, from 0 to 100, and then how many went over. */
  finals: list(v.number()),
  /** Set once a turn is counted on a pier that does not end at 100, so that a hundredth is no longer a total. */
  otherPiers: v.optional(v.boolean()),
});
export type Totals = v.InferOutput<typeof TotalsSchema>;

const OVER = CLASSIC.pier.end + 1;

export const NO_TOTALS: Totals = { planks: 0, sumsSolved: 0, finals: new Array(OVER + 1).fill(0) };

/** What a new session starts from. */
export function carriedOver({ planks }: Totals): Totals {
  return { ...NO_TOTALS, planks };
}

/** Adds what one child kept from a round. */
export function countKept(totals: Totals, game: Game, kept: Planks): Totals {
  return { ...totals, planks: totals.planks + seaPlanks(game, countPlanks([kept])) };
}

/** Gives back the same object if nothing changed. */
export function countAttempts(totals: Totals, attempts: readonly Pick<Attempt, 'sum' | 'answer'>[]): Totals {
  const solved = attempts.filter(isRight).length;
  return solved === 0 ? totals : { ...totals, sumsSolved: totals.sumsSolved + solved };
}

/** Counts the turns and rounds that children ended in `events`, which follow `from`. Gives back the same object if none did. */
export function countTurns(totals: Totals, from: TableState, events: readonly EventBody[]): Totals {
  let counted = totals;
  let state = from;
  for (const event of events.slice(0, events.findLastIndex(endsTurn) + 1)) {
    const step = stepOf(state);
    if (endsTurn(event) && 'total' in step && !isComputerIn(state, step.chair))
      counted = countFinal(counted, step.game, step.total);
    state = apply(state, event);
    if (endsTurn(event)) counted = countRound(counted, state);
  }
  return counted;
}

/** Adds the children's planks, if the round has ended. */
function countRound(totals: Totals, state: TableState): Totals {
  const { round, order } = state;
  const planks = round && planksOf(round);
  if (!planks || !order) return totals;
  const seats = SEATS.filter((seat) => !isComputerIn(state, chairIn(order, seat)));
  return seats.reduce((all, seat) => countKept(all, gameOf(round), planks[seat]), totals);
}

/** Counts one child's turn, which ended on `total`. */
export function countFinal(totals: Totals, game: Game, total: number): Totals {
  const final = placeOf(game, total);
  const finals = totals.finals.map((count, index) => (index === final ? count + 1 : count));
  const { end, tenths } = game.pier;
  return { ...totals, finals, ...((tenths || end !== CLASSIC.pier.end) && { otherPiers: true }) };
}

/** Only the very end of a pier counts as its hundredth hundredth, and a total of 0 goes with the first. */
function placeOf(game: Game, total: number): number {
  if (isOver(game, total)) return OVER;
  return total === game.pier.end ? 100 : Math.min(99, Math.max(1, Math.ceil((100 * total) / game.pier.end)));
}

function endsTurn({ type }: EventBody): boolean {
  return type === 'stayed' || type === 'went-over';
}

export function hundredsMade({ finals }: Totals): number {
  return finals[CLASSIC.pier.end] ?? 0;
}

export function turnsPlayed({ finals }: Totals): number {
  return countBetween(finals, 0, OVER);
}

/** `to` is `null` for the totals over 100. */
export interface Bar {
  from: number;
  to: number | null;
  count: number;
}

/** Tens, so that the bars are of one width and 100 ends the last of them; then all that went over. */
export function histogram({ finals }: Totals): Bar[] {
  const tens = Array.from({ length: CLASSIC.pier.end / 10 }, (_, ten) => ({ from: ten * 10 + 1, to: ten * 10 + 10 }));
  return [...tens, { from: OVER, to: null }].map((bar) => ({
    ...bar,
    count: countBetween(finals, bar.from, bar.to ?? OVER),
  }));
}

function countBetween(finals: readonly number[], from: number, to: number): number {
  return finals.slice(from, to + 1).reduce((all, count) => all + count, 0);
}
