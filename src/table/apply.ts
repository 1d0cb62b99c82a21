import { isSameSum } from '../arithmetic/sum.ts';
import { gameOf } from '../rules/games.ts';
import { rotateSeats } from '../rules/match.ts';
import { play, startRound } from '../rules/play.ts';
import { findReading } from '../rules/readings.ts';
import type { Round } from '../rules/round.ts';
import type { EventBody, Log } from './events.ts';
import { CHAIRS, type Chair, perChair, type Three } from './players.ts';
import { BLANK_DRAFT, type TableState } from './state.ts';
import { type Step, stepOf } from './step.ts';

/** The state after an event. Throws if the event could not have happened there, as in a damaged log. */
export function apply(state: TableState, event: EventBody): TableState {
  const revision = state.revision + 1;
  // People roll and change chairs side by side, so these leave everyone else's question as it was.
  const aside = 'chair' in event;
  return {
    ...state,
    ...changes(state, event),
    revision,
    askedAt: aside ? state.askedAt : revision,
    asked: withAsked(state),
  };
}

function withAsked(state: TableState): TableState['asked'] {
  const step = stepOf(state);
  if (step.type !== 'answer' || state.asked.some(({ question }) => question === step.question)) return state.asked;
  return state.asked.concat([{ question: step.question, sum: step.sum, chair: step.chair, revision: state.askedAt }]);
}

/** The state at the end of a log. */
export function replay(log: Log): TableState {
  return log.slice(1).reduce(apply, openingState(log[0]));
}

/** The state after each event of a log. */
export function history(log: Log): TableState[] {
  let state = openingState(log[0]);
  return log.map((event, index) => {
    if (index > 0) state = apply(state, event);
    return state;
  });
}

export function openingState(event: EventBody | undefined): TableState {
  if (event?.type !== 'opened') throw new Error('A log must begin with the opening of its table');
  return {
    game: event.game,
    revision: 1,
    askedAt: 1,
    settings: event.settings,
    players: event.players,
    standIns: [null, null, null],
    rolls: [null, null, null],
    tiedRolls: null,
    order: null,
    round: null,
    draft: BLANK_DRAFT,
    earlier: [],
    asked: [],
  };
}

function changes(state: TableState, event: EventBody): Partial<TableState> {
  const { draft, order } = state;
  const step = stepOf(state);
  switch (event.type) {
    case 'rolled':
      if (step.type !== 'roll' || state.rolls[event.chair]) break;
      return { rolls: put(state.rolls, event.chair, event.dice), standIns: afterTurn(state, event.chair) };
    case 'tied':
      if (!allHaveRolled(step)) break;
      return { rolls: [null, null, null], tiedRolls: state.rolls };
    case 'seated':
      if (!allHaveRolled(step) || !CHAIRS.every((chair) => event.order.includes(chair))) break;
      return { order: event.order };
    case 'dealt': {
      if (step.type !== 'deal') break;
      const { dealerOver, ties } = state.settings;
      return {
        round: startRound(event.pairs, { dealerOver, ties }, gameOf(state.settings)),
        standIns: afterTurn(state, step.chair),
      };
    }
    case 'chose': {
      const reading = 'pair' in step && findReading(step.game.readings(step.pair), event.reading);
      if (!reading) break;
      return { draft: { ...draft, reading, changed: draft.changed || step.type !== 'choose' } };
    }
    case 'reconsidered':
      if (!('pair' in step)) break;
      return { draft: { ...draft, reading: null, changed: true } };
    case 'solved':
      if (step.type !== 'answer' || !isSameSum(step.sum, event.sum)) break;
      return { draft: { ...draft, solved: [...draft.solved, step.sum] } };
    case 'hit':
      if (step.type !== 'decide') break;
      return { round: scored(step), draft: BLANK_DRAFT };
    case 'stayed':
      if (step.type !== 'decide') break;
      return endOfTurn(state, step.chair, play(scored(step), { type: 'stay', seat: step.seat }));
    case 'went-over':
      if (step.type !== 'over') break;
      return endOfTurn(state, step.chair, scored(step));
    case 'drew':
      if (step.type !== 'draw') break;
      return { round: play(step.round, { type: 'hit', seat: step.seat, cards: event.cards }) };
    case 'next-round':
      if (step.type !== 'round-over' || !order) break;
      return { earlier: [...state.earlier, { order, round: step.round }], order: rotateSeats(order), round: null };
    case 'replaced': {
      const samePlayer = state.players[event.chair].id === event.player.id;
      const standIns = samePlayer ? state.standIns : put(state.standIns, event.chair, null);
      return { players: put(state.players, event.chair, event.player), standIns };
    }
    case 'stood-in':
      return { standIns: put(state.standIns, event.chair, event.span) };
    case 'returned':
      return { standIns: put(state.standIns, event.chair, null) };
  }
  throw new Error(`Event ${state.revision + 1}, "${event.type}", cannot happen at the "${step.type}" step`);
}

/** The round with the draft reading fixed. */
export function scored({ round, seat, reading }: Extract<Step, { total: number }>): Round {
  return play(round, { type: 'score', seat, reading });
}

function allHaveRolled(step: Step): boolean {
  return step.type === 'roll' && step.waiting.length === 0;
}

function endOfTurn(state: TableState, chair: Chair, round: Round): Partial<TableState> {
  return { round, draft: BLANK_DRAFT, standIns: afterTurn(state, chair) };
}

function afterTurn({ standIns }: TableState, chair: Chair): TableState['standIns'] {
  return standIns[chair] === 'turn' ? put(standIns, chair, null) : standIns;
}

function put<Item>(three: Three<Item>, changed: Chair, item: Item): Three<Item> {
  return perChair((chair) => (chair === changed ? item : three[chair]));
}
