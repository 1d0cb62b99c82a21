import type { Choice, Position } from '../coach/position.ts';
import type { Deal } from '../rules/cards.ts';
import { seatOrder } from '../rules/dice.ts';
import { gameOf } from '../rules/games.ts';
import { unseenCards } from '../rules/round.ts';
import { scored } from './apply.ts';
import { type Chance, drawCards, drawDeal } from './chance.ts';
import { BY_STAND_IN, BY_TABLE, type EventBody } from './events.ts';
import type { Chair, Three } from './players.ts';
import { isComputerIn, positionIn, type TableState } from './state.ts';
import { stepOf, type TurnStep } from './step.ts';

export type UntimedEvent = EventBody & { by: string };

/** How computers choose. The expert is a lot of code, so only whoever seats one has to bring `computerChoice`. */
export type Computers = (position: Position) => Choice;

/** The next thing that happens with no person's help: what the rules require, or a computer's move. */
export function automaticEvent(state: TableState, chance: Chance, computers: Computers): UntimedEvent | undefined {
  const step = stepOf(state);
  const { realCards } = state.settings;
  const by = (chair: Chair) => (state.players[chair].computer ? state.players[chair].id : BY_STAND_IN);

  switch (step.type) {
    case 'roll': {
      if (step.waiting.length === 0) return { by: BY_TABLE, ...seating(state) };
      // Computers roll last, so a game opens on the child's own "Roll". A stalled person's roll cannot wait for that.
      const onlyComputers = step.waiting.every((chair) => isComputerIn(state, chair));
      const chair = step.waiting.find((waiting) => onlyComputers || state.standIns[waiting]);
      if (realCards || chair === undefined) return undefined;
      return { type: 'rolled', chair, dice: chance.roll(), by: by(chair) };
    }
    case 'deal':
      if (realCards || !isComputerIn(state, step.chair)) return undefined;
      return { type: 'dealt', pairs: nextDeal(state, chance), by: by(step.chair) };
    case 'draw':
      if (realCards) return undefined;
      return { type: 'drew', cards: drawCards(gameOf(step.round), unseenCards(step.round), chance), by: BY_TABLE };
    case 'round-over':
    case 'game-over':
      return undefined;
    default:
      if (isComputerIn(state, step.chair)) return { by: by(step.chair), ...computerMove(state, step, computers) };
      if (step.type === 'decide' && !step.mayHit) return { type: 'stayed', by: BY_TABLE };
      return step.type === 'over' && !step.avoidable ? { type: 'went-over', by: BY_TABLE } : undefined;
  }
}

export function nextDeal({ settings, earlier }: TableState, chance: Chance): Three<Deal> {
  const { seed } = settings;
  const from = seed !== undefined && earlier.length === 0 ? chance.seeded?.(seed) : chance;
  if (!from) throw new Error('A table with a seed needs a chance that can be seeded');
  return drawDeal(gameOf(settings), from);
}

function seating({ rolls: [a, b, c] }: TableState): EventBody {
  const order = a && b && c && seatOrder([a, b, c]);
  return order ? { type: 'seated', order: order as [Chair, Chair, Chair] } : { type: 'tied' };
}

function computerMove(state: TableState, step: TurnStep, computers: Computers): EventBody {
  if (step.type === 'answer') return { type: 'solved', sum: step.sum };
  if (step.type === 'over' && !step.avoidable) return { type: 'went-over' };

  const choice = computers(positionIn(state, step.type === 'decide' ? scored(step) : step.round));
  if (choice.type !== 'score') return { type: choice.type === 'hit' ? 'hit' : 'stayed' };
  // A stand-in may find a reading that is over already chosen, and mends it unless it would choose the same.
  const isChosen = step.type === 'over' && choice.reading.value === step.reading.value;
  return isChosen ? { type: 'went-over' } : { type: 'chose', reading: choice.reading };
}
