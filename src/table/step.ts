import { isSameSum, type Sum } from '../arithmetic/sum.ts';
import type { Pair } from '../rules/cards.ts';
import { distinctReadings, type Reading } from '../rules/readings.ts';
import { isOver, mayStay, type Round, type Seat, unscoredPair } from '../rules/round.ts';
import { CHAIRS, type Chair } from './players.ts';
import { chairIn, roundNumber, type TableState } from './state.ts';

interface Turn {
  chair: Chair;
  seat: Seat;
  round: Round;
  pair: Pair;
  choices: Reading[];
  /** The total before this pair. */
  before: number;
}

export type TurnStep = Turn &
  (
    | { type: 'choose' }
    | { type: 'answer'; reading: Reading; part: 'pair' | 'total'; sum: Sum; question: string }
    | { type: 'over'; reading: Reading; total: number; avoidable: boolean }
    | { type: 'decide'; reading: Reading; total: number; mayStay: boolean }
  );

/** The one thing that the table is waiting for. */
export type Step =
  | { type: 'roll'; waiting: Chair[] }
  | { type: 'deal'; chair: Chair }
  | TurnStep
  | { type: 'draw'; chair: Chair; seat: Seat; round: Round }
  | { type: 'round-over' | 'game-over'; round: Round };

// Deciding, applying and drawing all ask this of the same immutable state.
const known = new WeakMap<TableState, Step>();

export function stepOf(state: TableState): Step {
  let step = known.get(state);
  if (!step) {
    step = findStep(state);
    known.set(state, step);
  }
  return step;
}

/** The chairs that the table cannot go on without. */
export function awaitedChairs(step: Step): Chair[] {
  if (step.type === 'roll') return step.waiting;
  return 'chair' in step ? [step.chair] : [];
}

function findStep(state: TableState): Step {
  const { order, round } = state;
  if (!order) return { type: 'roll', waiting: CHAIRS.filter((chair) => !state.rolls[chair]) };
  if (!round) return { type: 'deal', chair: chairIn(order, 'dealer') };
  if (!round.turn) return { type: roundNumber(state) < state.settings.rounds ? 'round-over' : 'game-over', round };

  const seat = round.turn;
  const chair = chairIn(order, seat);
  const pair = unscoredPair(round.hands[seat]);
  if (!pair) return { type: 'draw', chair, seat, round };
  return turnStep(state, {
    chair,
    seat,
    round,
    pair,
    choices: distinctReadings(pair),
    before: round.hands[seat].total,
  });
}

function turnStep(state: TableState, turn: Turn): TurnStep {
  const { seat, pair, choices, before } = turn;
  const reading = choices.length === 1 ? choices[0] : state.draft.reading;
  if (!reading) return { type: 'choose', ...turn };

  const sums: ['pair' | 'total', Sum][] = [['pair', { left: reading.left, op: reading.op, right: reading.right }]];
  if (before > 0) sums.push(['total', { left: before, op: 'add', right: reading.value }]);
  for (const [part, sum] of sums) {
    if (state.draft.solved.some((solved) => isSameSum(solved, sum))) continue;
    const question = `${state.game}/${roundNumber(state)}/${pair[0]}/${sum.left}${sum.op}${sum.right}`;
    return { type: 'answer', ...turn, reading, part, sum, question };
  }

  const total = before + reading.value;
  if (!isOver(total)) return { type: 'decide', ...turn, reading, total, mayStay: mayStay(seat, total) };
  return { type: 'over', ...turn, reading, total, avoidable: choices.some(({ value }) => !isOver(before + value)) };
}
