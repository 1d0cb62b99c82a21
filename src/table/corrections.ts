// Putting right what was tapped in from real dice and a real deck.

import { computerChoice } from '../coach/bots.ts';
import { type Rank, rankOf, SUITS } from '../rules/cards.ts';
import { gameOf } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import { findReading, type Reading } from '../rules/readings.ts';
import { type Round, SEATS, unscoredPair } from '../rules/round.ts';
import { history } from './apply.ts';
import type { Computers } from './automatic.ts';
import type { Chance } from './chance.ts';
import type { Command, Redo } from './commands.ts';
import { decide } from './decide.ts';
import { BY_TABLE, type Log, type TableEvent } from './events.ts';
import type { Chair } from './players.ts';
import type { TableState } from './state.ts';
import { stepOf } from './step.ts';

/** `deal` counts a seat's deals from 0. */
type DealPlace = Omit<Redo, 'command'>;

/** One card of the round in play. */
export type CardPlace = DealPlace & { card: number };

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

  const opening = SEATS.map((seat, index): Redo => {
    const ranks = dealt.pairs[index as Chair].map(rankOf);
    return { seat, deal: 0, command: { type: 'supply-cards', ranks } };
  });
  const made = log.slice(start + 1).flatMap((event, index) => redoOf(event, states[start + index] as TableState) ?? []);
  const moves = [...opening, ...made, ...redo].flatMap((move): Redo | [] => {
    const { seat, deal, command } = move;
    if (seat !== place.seat || deal < place.deal) return move;
    if (command.type !== 'supply-cards') return [];
    const ranks = command.ranks.map((each, card) => (deal === place.deal && card === place.card ? rank : each));
    return { ...move, command: { ...command, ranks } };
  });

  const hasSpares = gameOf(state.settings).readings(dealt.pairs[0])[0]?.spare !== undefined;
  if (mostOutAtOnce(rank, moves, hasSpares) > SUITS.length) return undefined;

  const before = { log: log.slice(0, start), state, redo: moves.slice(SEATS.length) };
  const ranks = moves.slice(0, SEATS.length).flatMap(ranksOf);
  const redealt = withMove(before, { type: 'supply-cards', ranks }, chance, at);
  const after = redealt && catchUp(redealt, chance, at);
  return after?.state.round?.hands[place.seat].pairs[place.deal] ? after : undefined;
}

function ranksOf({ command }: Redo): readonly Rank[] {
  return command.type === 'supply-cards' ? command.ranks : [];
}

/** How many cards of a rank the moves need on the table together. A deal that has yet to be read may put one back. */
function mostOutAtOnce(rank: Rank, moves: readonly Redo[], hasSpares: boolean): number {
  const count = (move: Redo) => ranksOf(move).filter((each) => each === rank).length;
  const deals = moves.filter(count).sort(inOrderOfPlay);
  let out = deals.reduce((all, move) => all + (move.deal === 0 ? count(move) : 0), 0);
  let most = out;
  for (const move of deals) {
    if (move.deal > 0) out += count(move);
    most = Math.max(most, out);
    const chosen = commandsAt(moves, move).filter((command) => command.type === 'choose');
    const spare = chosen.at(-1)?.reading.spare;
    if (spare ? rankOf(spare) === rank : hasSpares) out--;
  }
  return most;
}

/** Makes again each waiting move that the round has come back to, and forgets those that it has gone past. */
export function catchUp(game: Replayed, chance: Chance, at: number): Replayed {
  const now = placeOf(game.state);
  const redo = now ? game.redo.filter((move) => inOrderOfPlay(move, now) >= 0) : [];
  const [next, ...later] = redo;
  if (!now || !next || inOrderOfPlay(next, now) > 0) return { ...game, redo };
  const after = withMove({ ...game, redo: later }, next.command, chance, at);
  // A hit cannot come again if the corrected seat has now kept its card, and the rest of that turn depended on it.
  return catchUp(after ?? { ...game, redo: later.filter(({ seat }) => seat !== next.seat) }, chance, at);
}

/** Computers that choose as they did before a correction, since their cards are on the real table too. */
export function computersAfter(redo: readonly Redo[] = []): Computers {
  return (position) => {
    const { round } = position;
    const seat = seatToAct(round);
    const hand = round.hands[seat];
    for (const command of commandsAt(redo, { seat, deal: hand.pairs.length - 1 })) {
      const reading = command.type === 'choose' && readingAgain(round, command.reading);
      if (reading) return { type: 'score', reading };
      if (!unscoredPair(hand) && (command.type === 'hit' || command.type === 'stay')) return command;
    }
    return computerChoice(position);
  };
}

/** The suits of real cards are made up, and may come out differently, so the spare card is found by its rank. */
function readingAgain(round: Round, { spare, ...sum }: Omit<Reading, 'value'>): Reading | undefined {
  const cards = unscoredPair(round.hands[seatToAct(round)]);
  const readings = cards ? gameOf(round).readings(cards) : [];
  const alike = readings.filter((each) => !spare || !each.spare || rankOf(each.spare) === rankOf(spare));
  return findReading(alike, sum);
}

function withMove(game: Replayed, made: Command, chance: Chance, at: number): Replayed | undefined {
  const { state } = game;
  const step = stepOf(state);
  const reading = made.type === 'choose' && 'pair' in step && readingAgain(step.round, made.reading);
  const command: Command = reading ? { type: 'choose', reading } : made;
  // Any person may tap in a computer's cards.
  const person = ['chair' in step ? state.players[step.chair] : [], ...state.players]
    .flat()
    .find(({ computer }) => !computer);
  const request = { id: BY_TABLE, player: person?.id ?? '', revision: state.revision, command };
  const decision = decide(state, request, chance, at, [], computersAfter(game.redo));
  return decision.ok ? { ...game, log: [...game.log, ...decision.events], state: decision.state } : undefined;
}

function inOrderOfPlay(a: DealPlace, b: DealPlace): number {
  return SEATS.indexOf(a.seat) - SEATS.indexOf(b.seat) || a.deal - b.deal;
}

function commandsAt(moves: readonly Redo[], place: DealPlace): Command[] {
  return moves.flatMap((move) => (inOrderOfPlay(move, place) === 0 ? move.command : []));
}

/** The deal that the round has come to. */
function placeOf(state: TableState): DealPlace | undefined {
  const step = stepOf(state);
  if (!('round' in step)) return undefined;
  const { hands } = step.round;
  if ('seat' in step) return { seat: step.seat, deal: hands[step.seat].pairs.length - Number(step.type !== 'draw') };
  // A correction can end the round before the Dealer's turn, and the next one can bring that turn back.
  return { seat: 'dealer', deal: unscoredPair(hands.dealer) ? -1 : Number.POSITIVE_INFINITY };
}

function redoOf(event: TableEvent, before: TableState): Redo | undefined {
  const place = placeOf(before);
  const command = commandFor(event);
  return place && command ? { ...place, command } : undefined;
}

function commandFor(event: TableEvent): Command | undefined {
  switch (event.type) {
    case 'drew':
      return { type: 'supply-cards', ranks: event.cards.map(rankOf) };
    case 'chose': {
      const { value: _value, ...reading } = event.reading;
      return { type: 'choose', reading };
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
