import { checkDealable, type Pair } from './cards.ts';
import { checkLength, checkObject, checkOneOf, RuleError } from './errors.ts';
import { legalReading, type Reading } from './readings.ts';
import {
  checkRound,
  DEALER_MINIMUM,
  DEALER_OVER_RULES,
  dealtCards,
  type Hand,
  type HeldPair,
  type HouseRules,
  isOver,
  mayStay,
  type Round,
  SEATS,
  type Seat,
  TIE_RULES,
  unscoredPair,
} from './round.ts';

/** The caller supplies the cards of a hit: the rules never shuffle. */
export type Move =
  | { type: 'score'; seat: Seat; reading: Reading }
  | { type: 'hit'; seat: Seat; cards: Pair }
  | { type: 'stay'; seat: Seat };

const { freeze } = Object;

/** A round just after the deal. `pairs` is in seat order: Player 1, Player 2, Dealer. */
export function startRound(pairs: readonly [Pair, Pair, Pair], rules: HouseRules = {}): Round {
  checkLength(pairs, 3, 'pairs', 'pairs');
  for (const [index, pair] of pairs.entries()) checkLength(pair, 2, `pairs[${index}]`, 'cards');
  checkObject(rules, 'rules');
  const { dealerOver = 'survivors-win', ties = 'shared' } = rules;
  for (const name of Object.keys(rules)) checkOneOf(name, ['dealerOver', 'ties'], 'a key of rules');
  checkOneOf(dealerOver, DEALER_OVER_RULES, 'rules.dealerOver');
  checkOneOf(ties, TIE_RULES, 'rules.ties');
  checkDealable([...pairs[0], ...pairs[1], ...pairs[2]], []);

  const dealt = (cards: Pair) => hand([held(cards, null)], 0);
  return freeze({
    version: 1,
    rules: freeze({ dealerOver, ties }),
    turn: 'player1',
    hands: freeze({ player1: dealt(pairs[0]), player2: dealt(pairs[1]), dealer: dealt(pairs[2]) }),
  });
}

/** The round after a move. Throws a `RuleError` if the move is not allowed. */
export function play(round: Round, move: Move): Round {
  checkRound(round);
  checkObject(move, 'move');
  checkOneOf(move.type, ['score', 'hit', 'stay'], 'move.type');
  checkOneOf(move.seat, SEATS, 'move.seat');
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
  const reading = legalReading(cards, wanted);
  if (!reading) throw new RuleError('illegal-reading', `${cards.join(' and ')} cannot be read that way`);

  const scored = withHand(round, seat, hand([...pairs.slice(0, -1), held(cards, reading)], total + reading.value));
  return isOver(total + reading.value) ? passTurn(scored) : scored;
}

function hit(round: Round, seat: Seat, cards: Pair): Round {
  checkLength(cards, 2, 'move.cards', 'cards');
  checkDealable(cards, dealtCards(round));
  const { pairs, total } = round.hands[seat];
  return withHand(round, seat, hand([...pairs, held(cards, null)], total));
}

function stay(round: Round, seat: Seat): Round {
  if (!mayStay(seat, round.hands[seat].total)) {
    throw new RuleError('dealer-must-hit', `The dealer must hit below ${DEALER_MINIMUM}`);
  }
  return passTurn(round);
}

function passTurn(round: Round): Round {
  const bothOver = isOver(round.hands.player1.total) && isOver(round.hands.player2.total);
  const next = SEATS[SEATS.indexOf(seatToAct(round)) + 1] ?? null;
  return freeze({ ...round, turn: bothOver ? null : next });
}

function withHand(round: Round, seat: Seat, changed: Hand): Round {
  return freeze({ ...round, hands: freeze({ ...round.hands, [seat]: changed }) });
}

function hand(pairs: HeldPair[], total: number): Hand {
  return freeze({ pairs: freeze(pairs), total });
}

function held([a, b]: Pair, reading: Reading | null): HeldPair {
  return freeze({ cards: freeze([a, b] as const), reading: reading && freeze(reading) });
}
