import { checkDealable, type Deal } from './cards.ts';
import { checkLength, RuleError } from './errors.ts';
import { CLASSIC, gameOf, isOver } from './games.ts';
import { findReading, type Reading } from './readings.ts';
import {
  dealtCards,
  type Hand,
  type HeldPair,
  type HouseRules,
  hitsLeft,
  mayStay,
  type Round,
  SEATS,
  type Seat,
  unscoredPair,
} from './round.ts';

/** The caller supplies the cards of a hit: the rules never shuffle. */
export type Move<Cards = Deal> =
  | { type: 'score'; seat: Seat; reading: Reading }
  | { type: 'hit'; seat: Seat; cards: Cards }
  | { type: 'stay'; seat: Seat };

const { freeze } = Object;

/** A round just after the deal. `pairs` is in seat order: Player 1, Player 2, Dealer. */
export function startRound(pairs: readonly [Deal, Deal, Deal], rules: HouseRules = {}, game = CLASSIC): Round {
  for (const [index, pair] of pairs.entries()) checkLength(pair, game.deal, `pairs[${index}]`, 'cards');
  const { dealerOver = 'survivors-win', ties = 'shared' } = rules;
  checkDealable([...pairs[0], ...pairs[1], ...pairs[2]], [], game.deck);

  const dealt = (cards: Deal) => hand([held(cards, null)], 0);
  return freeze({
    version: 1,
    ...(game !== CLASSIC && { game: game.id }),
    rules: freeze({ dealerOver, ties }),
    turn: 'player1',
    hands: freeze({ player1: dealt(pairs[0]), player2: dealt(pairs[1]), dealer: dealt(pairs[2]) }),
  });
}

/** The round after a move. Throws a `RuleError` if the move is not allowed. */
export function play(round: Round, move: Move): Round {
  const seat = seatToAct(round);
  if (move.seat !== seat) throw new RuleError('not-your-turn', `It is ${seat}'s turn, not ${move.seat}'s`);

  if (move.type === 'score') return score(round, seat, move.reading);
  checkScored(round, seat);
  return move.type === 'hit' ? hit(round, seat, move.cards) : stay(round, seat);
}

export function seatToAct(round: Round): Seat {
  if (round.turn === null) throw new RuleError('round-over', 'The round is over');
  return round.turn;
}

export function checkScored(round: Round, seat: Seat): void {
  if (unscoredPair(round.hands[seat])) throw new RuleError('score-first', `${seat} must score their pair first`);
}

function score(round: Round, seat: Seat, wanted: Reading): Round {
  const { pairs, total } = round.hands[seat];
  const cards = unscoredPair(round.hands[seat]);
  if (!cards) throw new RuleError('nothing-to-score', `${seat} has no pair to score`);
  const game = gameOf(round);
  const reading = findReading(game.readings(cards), wanted);
  if (!reading) throw new RuleError('illegal-reading', `${cards.join(' and ')} cannot be read that way`);

  const scored = withHand(round, seat, hand([...pairs.slice(0, -1), held(cards, reading)], total + reading.value));
  return isOver(game, total + reading.value) ? passTurn(scored) : scored;
}

function hit(round: Round, seat: Seat, cards: Deal): Round {
  const game = gameOf(round);
  if (hitsLeft(round, seat) === 0) throw new RuleError('no-hit-left', `${seat} has no hit left`);
  checkLength(cards, game.deal, 'move.cards', 'cards');
  checkDealable(cards, dealtCards(round), game.deck);
  const { pairs, total } = round.hands[seat];
  return withHand(round, seat, hand([...pairs, held(cards, null)], total));
}

function stay(round: Round, seat: Seat): Round {
  const game = gameOf(round);
  if (!mayStay(game, seat, round.hands[seat].total) && hitsLeft(round, seat) > 0) {
    throw new RuleError('dealer-must-hit', `The dealer must hit below ${game.pier.line}`);
  }
  return passTurn(round);
}

function passTurn(round: Round): Round {
  const bothOver = [round.hands.player1, round.hands.player2].every(({ total }) => isOver(gameOf(round), total));
  const next = SEATS[SEATS.indexOf(seatToAct(round)) + 1] ?? null;
  return freeze({ ...round, turn: bothOver ? null : next });
}

function withHand(round: Round, seat: Seat, changed: Hand): Round {
  return freeze({ ...round, hands: freeze({ ...round.hands, [seat]: changed }) });
}

function hand(pairs: HeldPair[], total: number): Hand {
  return freeze({ pairs: freeze(pairs), total });
}

function held(cards: Deal, reading: Reading | null): HeldPair {
  return freeze({ cards: freeze([...cards] as const), reading: reading && freeze(reading) });
}
