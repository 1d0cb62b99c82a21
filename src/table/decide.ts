import { readAnswer } from '../arithmetic/answer.ts';
import { type Attempt, isRight, tryIn } from '../arithmetic/attempt.ts';
import { habitualChoice } from '../coach/habits.ts';
import type { Deal, Rank } from '../rules/cards.ts';
import type { Game } from '../rules/games.ts';
import { gameOf } from '../rules/games.ts';
import { findReading } from '../rules/readings.ts';
import { unseenCards } from '../rules/round.ts';
import { apply, openingState } from './apply.ts';
import type { Computers } from './automatic.ts';
import { automaticEvent, nextDeal, type UntimedEvent } from './automatic.ts';
import { type Chance, cardsOfRanks } from './chance.ts';
import type { Arrangement, Command, Refusal, Request } from './commands.ts';
import { BY_TABLE, type EventBody, type TableEvent } from './events.ts';
import type { Chair, Player, Three } from './players.ts';
import { CHAIRS, perChair } from './players.ts';
import type { Settings } from './settings.ts';
import { chairOf, isComputerIn, type TableState } from './state.ts';
import { awaitedChairs, type Step, stepOf } from './step.ts';
import { mayChange } from './turn.ts';
import { attemptAlong } from './work-along.ts';

export interface Accepted {
  ok: true;
  /** The command's own event, then everything that followed without a person. Empty for a wrong answer, and for a bystander's. */
  events: TableEvent[];
  /** The state after `events`. */
  state: TableState;
  attempt?: Attempt;
}

type Decision = Accepted | { ok: false; reason: Refusal };

export function openTable(
  opening: { game: string; settings: Settings; players: Three<Player> },
  chance: Chance,
  at: number,
): Accepted {
  const opened: TableEvent = { type: 'opened', ...opening, by: BY_TABLE, at };
  const state = openingState(opened);
  const rest = carryOn(state, automaticEvent(state, chance, habitualChoice), chance, at, habitualChoice);
  return { ...rest, events: [opened, ...rest.events] };
}

/** What comes of a player's command, or why nothing does. `attempts` include all at a question that it works along with. */
export function decide(
  state: TableState,
  request: Request,
  chance: Chance,
  at: number,
  attempts: readonly Attempt[] = [],
  computers: Computers = habitualChoice,
): Decision {
  const { id, player, command } = request;
  const chair = chairOf(state, player);
  if (chair === undefined || state.players[chair].computer) return { ok: false, reason: 'not-at-table' };
  if (command.type === 'work-along') {
    const attempt = attemptAlong(state, chair, command, attempts, { id, at });
    return typeof attempt === 'string' ? { ok: false, reason: attempt } : { ok: true, events: [], state, attempt };
  }
  if (request.revision < state.askedAt || request.revision > state.revision)
    return { ok: false, reason: 'out-of-date' };

  const body = respond(state, chair, command, chance);
  if (typeof body === 'string') return { ok: false, reason: body };
  const event = { by: player, ...body };
  const step = stepOf(state);
  if (command.type !== 'answer' || step.type !== 'answer') return carryOn(state, event, chance, at, computers);

  const answer = readAnswer(command.typed);
  if (answer === undefined) return { ok: false, reason: 'not-a-number' };
  const attempt: Attempt = { id, player, question: step.question, sum: step.sum, answer, at, ...tryIn(command) };
  return { attempt, ...carryOn(state, isRight(attempt) ? event : undefined, chance, at, computers) };
}

/** Changes who holds a chair, and plays on if that leaves a computer to move. */
export function arrange(
  state: TableState,
  arrangement: Arrangement,
  chance: Chance,
  at: number,
  computers: Computers = habitualChoice,
): Decision {
  const body = rearrangement(state, arrangement);
  if (!body) return { ok: false, reason: 'not-now' };
  return carryOn(state, { by: BY_TABLE, ...body }, chance, at, computers);
}

function carryOn(
  from: TableState,
  first: UntimedEvent | undefined,
  chance: Chance,
  at: number,
  computers: Computers,
): Accepted {
  const events: TableEvent[] = [];
  let state = from;
  for (let event = first; event; event = automaticEvent(state, chance, computers)) {
    // Stamp first: in Node.js 20, adding a key after a leading spread gives every object a shape of its own.
    events.push({ at, ...event });
    state = apply(state, event);
  }
  return { ok: true, events, state };
}

type Move = Exclude<Command, { type: 'work-along' }>;

function respond(state: TableState, chair: Chair, command: Move, chance: Chance): EventBody | Refusal {
  const step = stepOf(state);
  const { realCards } = state.settings;

  // Anyone at the table may do these.
  if (command.type === 'next-round') return step.type === 'round-over' ? { type: 'next-round' } : 'not-now';
  if (command.type === 'supply-cards')
    return realCards ? suppliedCards(gameOf(state.settings), step, command.ranks) : 'not-now';
  if (command.type === 'supply-dice') {
    const wanted = realCards && step.type === 'roll' && step.waiting.includes(command.chair);
    return wanted ? { type: 'rolled', chair: command.chair, dice: command.dice } : 'not-now';
  }

  if (!awaitedChairs(step).includes(chair) || isComputerIn(state, chair)) return 'not-your-turn';
  switch (command.type) {
    case 'roll':
      return step.type === 'roll' && !realCards ? { type: 'rolled', chair, dice: chance.roll() } : 'not-now';
    case 'deal':
      return step.type === 'deal' && !realCards ? { type: 'dealt', pairs: nextDeal(state, chance) } : 'not-now';
    case 'choose': {
      if (!('pair' in step)) return 'not-now';
      const reading = findReading(step.game.readings(step.pair), command.reading);
      if (!reading) return 'illegal-reading';
      return step.type === 'choose' || mayChange(step, step.type) ? { type: 'chose', reading } : 'not-now';
    }
    case 'reconsider':
      return 'pair' in step && mayChange(step, step.type) ? { type: 'reconsidered' } : 'not-now';
    case 'answer':
    case 'work-out':
      return step.type === 'answer' ? { type: 'solved', sum: step.sum } : 'not-now';
    case 'keep':
      return step.type === 'over' ? { type: 'went-over' } : 'not-now';
    case 'hit':
      return step.type === 'decide' ? { type: 'hit' } : 'not-now';
    case 'stay':
      if (step.type !== 'decide') return 'not-now';
      return step.mayStay ? { type: 'stayed' } : 'dealer-must-hit';
  }
}

function suppliedCards(game: Game, step: Step, ranks: readonly Rank[]): EventBody | Refusal {
  if (step.type !== 'deal' && step.type !== 'draw') return 'not-now';
  if (ranks.length !== game.deal * (step.type === 'deal' ? CHAIRS.length : 1)) return 'wrong-card-count';

  const cards = cardsOfRanks(ranks, step.type === 'draw' ? unseenCards(step.round) : game.deck);
  if (!cards) return 'fifth-card';
  const dealFor = (place: number) => cards.slice(place * game.deal, (place + 1) * game.deal) as unknown as Deal;
  return step.type === 'draw' ? { type: 'drew', cards: dealFor(0) } : { type: 'dealt', pairs: perChair(dealFor) };
}

function rearrangement(state: TableState, arrangement: Arrangement): EventBody | undefined {
  const { chair } = arrangement;
  switch (arrangement.type) {
    case 'replace': {
      const seatedElsewhere = (chairOf(state, arrangement.player.id) ?? chair) !== chair;
      return seatedElsewhere ? undefined : { type: 'replaced', chair, player: arrangement.player };
    }
    case 'stand-in': {
      const { span } = arrangement;
      const needed = span === 'until-back' || awaitedChairs(stepOf(state)).includes(chair);
      return needed && !isComputerIn(state, chair) ? { type: 'stood-in', chair, span } : undefined;
    }
    case 'return':
      return state.standIns[chair] ? { type: 'returned', chair } : undefined;
  }
}
