import * as v from 'valibot';
import { TrySchema } from '../../arithmetic/attempt.ts';
import { kind, list, text } from '../../arithmetic/fields.ts';
import { answerTo, isSameSum, type Sum, SumSchema } from '../../arithmetic/sum.ts';
import type { Deal } from '../../rules/cards.ts';
import { choicesOf, gameOf, isOver } from '../../rules/games.ts';
import { findReading, type Reading, totalOf } from '../../rules/readings.ts';
import type { Refusal } from '../../table/commands.ts';
import { ChosenSchema, ReadingSchema } from '../../table/events.ts';
import { mayChange, stageOf, sumsLeft, type TurnSum } from '../../table/turn.ts';
import { type ClassHand, dealerPair, dealerTotal, mayHit, steadyReading } from './hand.ts';
import { standingTotals, type Way } from './totals.ts';

export const PairNameSchema = text(24);

/** What one child has made of one pair, on their own device. */
export const WorkingSchema = v.object({
  /** Names the pair by its place and its cards, so the working on a pair that the teacher undoes is left behind. */
  pair: PairNameSchema,
  reading: v.nullable(ReadingSchema),
  solved: list(SumSchema),
  /** Whether they have gone back on a reading. */
  changed: v.optional(v.boolean()),
  /** It fixes the reading. */
  choice: v.nullable(v.picklist(['hit', 'stay', 'keep'])),
});
export type Working = v.InferOutput<typeof WorkingSchema>;

export const PupilCommandSchema = v.variant('type', [
  kind('choose', { reading: ChosenSchema }),
  kind('reconsider', {}),
  kind('answer', { sum: SumSchema, ...TrySchema.entries }),
  kind('hit', {}),
  kind('stay', {}),
  kind('keep', {}),
]);
export type PupilCommand = v.InferOutput<typeof PupilCommandSchema>;

/** One child's part in a hand. */
export interface Part {
  hand: ClassHand;
  workings: readonly Working[];
  /** A late joiner is not, until the next hand. */
  dealtIn: boolean;
  /** The game does their sums. */
  spared: boolean;
}

/** A sum about one pair. `equation` is the reading whose value it adds to a total. */
export interface PairSum {
  pair: string;
  cards: Deal;
  sum: Sum;
  equation?: Reading;
}

/** `way` is what they have worked out so far, and `total` its sum. */
export type PupilStep = { way: Way; total: number } & (
  | { type: 'not-dealt-in' }
  | ({ pair: string; cards: Deal; choices: Reading[]; reading: Reading | null; mayChange: boolean } & (
      | { type: 'choose' | 'over' | 'decide' | 'standing' | 'sitting' | 'out' }
      | ({ type: 'answer' } & PairSum)
    ))
);

const nameOf = (place: number | string, cards: Deal) => `${place}-${cards.join('-')}`;

function workingOn({ workings }: Part, pair: string): Working {
  return workings.find((working) => working.pair === pair) ?? { pair, reading: null, solved: [], choice: null };
}

function pairSum(pair: string, cards: Deal, reading: Reading, { part, sum }: TurnSum): PairSum {
  return { pair, cards, sum, ...(part === 'total' && { equation: reading }) };
}

function unsolved(part: Part, pair: string, cards: Deal, reading: Reading, before: number): PairSum[] {
  const solved = part.spared ? 'all' : workingOn(part, pair).solved;
  return sumsLeft(reading, before, solved).map((sum) => pairSum(pair, cards, reading, sum));
}

/** Where a child has got to. One who is behind meets the pairs in order, with every choice that the others had. */
export function pupilStep(part: Part): PupilStep {
  const { phase, pairs } = part.hand;
  const game = gameOf(part.hand);
  let way: Way = [];
  for (const [index, cards] of (part.dealtIn && phase !== 'ready' ? pairs : []).entries()) {
    const pair = nameOf(index, cards);
    const { reading, solved, choice, changed } = workingOn(part, pair);
    const turn = { game, choices: choicesOf(game, cards), before: totalOf(way), changed };
    const stage = stageOf(turn, reading, part.spared || choice ? 'all' : solved);
    const from = {
      pair,
      cards,
      choices: turn.choices,
      reading: 'reading' in stage ? stage.reading : null,
      mayChange: mayChange(turn, stage.type),
      way,
      total: turn.before,
    };
    if (stage.type === 'choose') return { type: 'choose', ...from };
    if (stage.type === 'answer') return { type: 'answer', ...from, ...pairSum(pair, cards, stage.reading, stage) };

    way = [...way, stage.reading];
    const at = { ...from, way, total: stage.total };
    const latest = index === pairs.length - 1;
    const isLast = latest && (phase === 'dealer' || phase === 'ended' || !mayHit(part.hand, 'class'));
    if (stage.type === 'over') return { type: stage.avoidable && !choice ? 'over' : 'out', ...at };
    if (choice === 'stay' || isLast) return { type: 'sitting', ...at };
    if (!choice) return { type: 'decide', ...at };
    if (latest) return { type: 'standing', ...at };
  }
  return { type: 'not-dealt-in', way, total: 0 };
}

/** Whether the child's own hand needs nothing from them just now. */
export function isWaiting({ type }: PupilStep): boolean {
  return type === 'standing' || type === 'sitting' || type === 'out' || type === 'not-dealt-in';
}

/** The child's total, once they have worked out every pair that they take. */
export function finalTotal({ hand }: Part, step: PupilStep): number | undefined {
  const caughtUp = isWaiting(step) || (step.type === 'decide' && step.way.length === hand.pairs.length);
  return caughtUp && step.type !== 'not-dealt-in' ? step.total : undefined;
}

export type ExtraSum = PairSum & { about: 'class' | 'dealer'; current: boolean };

/** How many other children's totals a waiting child is asked to add a pair to. */
const CLASSMATES = 3;
/** How many readings of one deal they are asked. Brackets can have thirty. */
const OTHER_WAYS = 4;

/**
 * Sums for a child who is waiting: the ways of the class's pairs that they did not take, from their own total and then
 * from their classmates', and the Dealer's pairs. Only the `current` ones are asked, but one that was asked may be
 * finished after the class has moved on.
 */
export function extraSums(part: Part, step: PupilStep): ExtraSum[] {
  const { phase, pairs, dealerPairs, dealerReadings } = part.hand;
  if (!isWaiting(step) || phase === 'ready') return [];
  const game = gameOf(part.hand);
  function sumsOf(about: ExtraSum['about'], index: number, cards: Deal, from: number[], current: boolean): ExtraSum[] {
    const pair = nameOf(about === 'dealer' ? `dealer${index}` : index, cards);
    const likeliest = about === 'dealer' ? [steadyReading(game, cards, from[0] ?? 0)] : [];
    const readings = [
      ...likeliest,
      ...choicesOf(game, cards)
        .filter(({ left, right }) => Math.min(left, right) > 1)
        .slice(0, OTHER_WAYS),
    ];
    return from
      .flatMap((before) => readings.flatMap((reading) => unsolved(part, pair, cards, reading, before)))
      .filter(({ sum }, place, all) => all.findIndex((other) => isSameSum(other.sum, sum)) === place)
      .map((sum) => ({ ...sum, about, current }));
  }

  const ours = pairs.flatMap((cards, index) => {
    const own = totalOf(step.way.slice(0, index));
    const from = [isOver(game, own) ? 0 : own, ...standingTotals(game, pairs.slice(0, index)).slice(-CLASSMATES)];
    return sumsOf(
      'class',
      index,
      cards,
      from,
      index === pairs.length - 1 && (phase === 'reading' || phase === 'choosing'),
    );
  });
  const dealers = dealerPairs.flatMap((cards, index) =>
    sumsOf(
      'dealer',
      index,
      cards,
      [totalOf(dealerReadings.slice(0, index))],
      phase !== 'ended' && !dealerReadings[index],
    ),
  );
  return [...ours, ...dealers];
}

/** Whether the teacher need not wait for this child. `withExtras` says whether they are asked the Dealer's sums. */
export function isReady(part: Part, step: PupilStep, withExtras: boolean): boolean {
  const { hand } = part;
  // Choosing can wait until the totals and the odds have been shown.
  if (hand.phase === 'reading') return finalTotal(part, step) !== undefined;
  const cards = withExtras && dealerPair(hand);
  if (!cards || !isWaiting(step)) return isWaiting(step);
  const before = dealerTotal(hand);
  const pair = nameOf(`dealer${hand.dealerReadings.length}`, cards);
  return unsolved(part, pair, cards, steadyReading(gameOf(hand), cards, before), before).length === 0;
}

/** The working on `pair` after a command, or why there is none. `answer` is what was typed, read as a number. */
export function decideWorking(part: Part, pair: string, command: PupilCommand, answer?: number): Working | Refusal {
  const step = pupilStep(part);
  const working = workingOn(part, pair);
  if (command.type === 'answer') {
    const { sum } = command;
    const asked = step.type === 'answer' ? [step] : extraSums(part, step);
    if (!asked.some((each) => each.pair === pair && isSameSum(each.sum, sum))) return 'out-of-date';
    if (answer === undefined) return 'not-a-number';
    return answer === answerTo(sum) ? { ...working, solved: [...working.solved, sum] } : working;
  }

  if (step.type === 'not-dealt-in' || step.pair !== pair) return 'out-of-date';
  switch (command.type) {
    case 'choose': {
      if (step.type !== 'choose') return 'not-now';
      const reading = findReading(gameOf(part.hand).readings(step.cards), command.reading);
      return reading ? { ...working, reading } : 'illegal-reading';
    }
    case 'reconsider':
      return step.mayChange && !isWaiting(step) ? { ...working, reading: null, changed: true } : 'not-now';
    case 'keep':
      return step.type === 'over' ? { ...working, choice: 'keep' } : 'not-now';
    case 'hit':
      return step.type === 'decide' ? { ...working, choice: 'hit' } : 'not-now';
    case 'stay':
      // A child may still sit down until the next pair comes, but never stands again.
      return step.type === 'decide' || step.type === 'standing' ? { ...working, choice: 'stay' } : 'not-now';
  }
}

export function withWorking(workings: readonly Working[], working: Working): Working[] {
  return [...workings.filter(({ pair }) => pair !== working.pair), working];
}
