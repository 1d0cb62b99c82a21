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
  const { total: before } = round.hands[seat];
  const { reading, solved, changed } = state.draft;
  const choices = choicesOf(game, pair);
  const stage = stageOf({ game, choices, before, changed }, reading, solved);
  return { game, chair, seat, round, pair, choices, before, changed, ...atTable(stage, state, round, seat, pair) };
}

/** A stage of a turn, with what only a table can add to it. */
function atTable(stage: Stage, state: TableState, round: Round, seat: Seat, pair: Deal) {
  if (stage.type === 'decide') {
    const { type, reading, total } = stage;
    const mayHit = hitsLeft(round, seat) > 0;
    return { type, reading, total, mayHit, mayStay: !mayHit || mayStay(gameOf(round), seat, total) };
  }
  if (stage.type !== 'answer') return stage;
  const { type, reading, part, sum } = stage;
  // A card names its deal, unless it can go back into the deck and come again.
  const deal = reading.spare ? `${seat}-${round.hands[seat].pairs.length}` : pair[0];
  return {
    type,
    reading,
    part,
    sum,
    question: `${state.game}/${roundNumber(state)}/${deal}/${sum.left}${sum.op}${sum.right}`,
  };
}
