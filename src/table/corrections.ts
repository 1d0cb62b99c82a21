// Putting right what was tapped in from real dice and a real deck.

import { computerChoice } from '../coach/bots.ts';
import { type Rank, rankOf } from '../rules/cards.ts';
import { gameOf } from '../rules/games.ts';
import { SEATS, type Seat } from '../rules/round.ts';
import { history } from './apply.ts';
import type { Chance } from './chance.ts';
import type { Command, Redo } from './commands.ts';
import { decide } from './decide.ts';
import { BY_TABLE, type Log, type TableEvent } from './events.ts';
import type { TableState } from './state.ts';
import { stepOf } from './step.ts';

/** One card of the round in play. `deal` counts a seat's deals from 0. */
export interface CardPlace {
  seat: Seat;
  deal: number;
  card: number;
}

export interface Replayed {
  log: Log;
  state: TableState;
  redo: readonly Redo[];
}

/**
 * The game with one card changed, or `undefined` if the deck has no such card left. Its owner plays again from that
 * deal, and is given the same later cards. Everyone else's turn stands.
 */
export function correctCard(
  { log, redo }: Omit<Replayed, 'state'>,
  place: CardPlace,
  rank: Rank,
  chance: Chance,
  at: number,
): Replayed | undefined {
  const states = history(log);
  const start = log.map(({ type }) => type).lastIndexOf('dealt');
  const [dealt, state] = [log[start], states[start - 1]];
  if (dealt?.type !== 'dealt' || !state) return undefined;

  const size = gameOf(state.settings).deal;
  const changed = (ranks: readonly Rank[], index: number) => ranks.map((each, its) => (its === index ? rank : each));
  const opening = changed(
    dealt.pairs.flat().map(rankOf),
    place.deal === 0 ? SEATS.indexOf(place.seat) * size + place.card : -1,
  );

  const made = log.slice(start + 1).flatMap((event, index) => redoOf(event, states[start + index] as TableState) ?? []);
  const kept = [...made, ...redo].flatMap((move): Redo | [] => {
    const { seat, deal, command } = move;
    if (seat !== place.seat || deal < place.deal) return move;
    if (command.type !== 'supply-cards') return [];
    return deal === place.deal ? { ...move, command: { ...command, ranks: changed(command.ranks, place.card) } } : move;
  });

  const before = { log: log.slice(0, start), state, redo: kept };
  const redealt = withMove(before, { type: 'supply-cards', ranks: opening }, chance, at);
  const after = redealt && catchUp(redealt, chance, at);
  // A hit's cards are refused only when their turn comes.
  return after?.state.round?.hands[place.seat].pairs[place.deal] ? after : undefined;
}

/** Makes again each waiting move that the round has come back to, and forgets those that it has gone past. */
export function catchUp(game: Replayed, chance: Chance, at: number): Replayed {
  const now = placeOf(game.state);
  if (!now) return { ...game, redo: [] };
  const lead = ({ seat, deal }: Redo) => SEATS.indexOf(seat) - SEATS.indexOf(now.seat) || deal - now.deal;
  const [next, ...later] = game.redo.filter((move) => lead(move) >= 0);
  if (!next || lead(next) > 0) return { ...game, redo: next ? [next, ...later] : [] };
  const rest = { ...game, redo: later };
  return catchUp(withMove(rest, next.command, chance, at) ?? rest, chance, at);
}

function withMove(game: Replayed, command: Command, chance: Chance, at: number): Replayed | undefined {
  const { state } = game;
  const step = stepOf(state);
  // Any person may tap in a computer's cards.
  const person = ['chair' in step ? state.players[step.chair] : [], ...state.players]
    .flat()
    .find(({ computer }) => !computer);
  const decision = decide(
    state,
    { id: BY_TABLE, player: person?.id ?? '', revision: state.revision, command },
    chance,
    at,
    [],
    computerChoice,
  );
  return decision.ok ? { ...game, log: [...game.log, ...decision.events], state: decision.state } : undefined;
}

function placeOf(state: TableState): Omit<Redo, 'command'> | undefined {
  const step = stepOf(state);
  if (!('seat' in step)) return undefined;
  return { seat: step.seat, deal: step.round.hands[step.seat].pairs.length - Number(step.type !== 'draw') };
}

/** What the table and the computers did, they will do again unasked. */
function redoOf(event: TableEvent, before: TableState): Redo | undefined {
  const place = placeOf(before);
  const command = before.players.some(({ id, computer }) => id === event.by && !computer) && commandFor(event);
  return place && command ? { ...place, command } : undefined;
}

function commandFor(event: TableEvent): Command | undefined {
  switch (event.type) {
    case 'drew':
      return { type: 'supply-cards', ranks: event.cards.map(rankOf) };
    case 'chose': {
      // The suits of real cards are made up, and may come out differently, so the spare card is found again.
      const { left, op, right } = event.reading;
      return { type: 'choose', reading: { left, op, right } };
    }
    case 'reconsidered':
      return { type: 'reconsider' };
    case 'solved':
      return { type: 'work-out' };
    case 'hit':
      return { type: 'hit' };
    case 'stayed':
      return { type: 'stay' };
    case 'went-over':
      return { type: 'keep' };
    default:
      return undefined;
  }
}
