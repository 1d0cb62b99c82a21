import type { Deal } from '../rules/cards.ts';
import { choicesOf, gameOf } from '../rules/games.ts';
import { hitsLeft, mayStay, type Round, type Seat, unscoredPair } from '../rules/round.ts';
import { CHAIRS, type Chair } from './players.ts';
import { chairIn, roundNumber, type TableState } from './state.ts';
import { type Stage, stageOf, type Turn } from './turn.ts';

type At<Type> = Extract<Stage, { type: Type }>;

export type TurnStep = Turn & { chair: Chair; seat: Seat; round: Round; pair: Deal } & (
    | At<'choose' | 'over'>
    | (At<'answer'> & { question: string })
    | (At<'decide'> & { mayStay: boolean; mayHit: boolean })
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

  const game = gameOf(round);
  const { pairs, total: before } = round.hands[seat];
  const { reading, solved, changed } = state.draft;
  const turn = { game, chair, seat, round, pair, choices: choicesOf(game, pair), before, changed };
  const step = { ...turn, ...stageOf(turn, reading, solved) };
  if (step.type === 'decide') {
    const mayHit = hitsLeft(round, seat) > 0;
    return { ...step, mayHit, mayStay: !mayHit || mayStay(game, seat, step.total) };
  }
  if (step.type !== 'answer') return step;

  const { left, op, right } = step.sum;
  // A card names its deal, unless it can go back into the deck and come again.
  const deal = step.reading.spare ? `${seat}-${pairs.length}` : pair[0];
  return { ...step, question: `${state.game}/${roundNumber(state)}/${deal}/${left}${op}${right}` };
}
