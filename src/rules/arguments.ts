import { isCard } from './cards.ts';
import type { Rolls } from './dice.ts';
import { DIE_FACES } from './dice.ts';
import { checkLength, quoted } from './errors.ts';
import { GAME_IDS } from './games.ts';
import type { Move } from './play.ts';
import type { Hand, HouseRules, Round } from './round.ts';
import { DEALER_OVER_RULES, SEATS, TIE_RULES } from './round.ts';

// What the library checks of its callers' arguments. The game's own come through schemas and types.

/** Rounds come back from callers' storage, so their shape is not taken on trust. */
export function checkRound(round: Round): void {
  checkObject(round, 'round');
  const sound =
    round.version === 1 &&
    (round.game === undefined || GAME_IDS.includes(round.game)) &&
    DEALER_OVER_RULES.includes(round.rules?.dealerOver) &&
    TIE_RULES.includes(round.rules.ties) &&
    (round.turn === null || SEATS.includes(round.turn)) &&
    SEATS.every((seat) => isHand(round.hands?.[seat]));
  if (!sound) throw new TypeError('round must be a Round made by startRound or play');
}

function isHand(hand: Hand | undefined): boolean {
  if (!Array.isArray(hand?.pairs) || hand.pairs.length === 0) return false;
  let total = 0;
  for (const pair of hand.pairs as Hand['pairs']) {
    if (!isCard(pair?.cards?.[0]) || !isCard(pair.cards[1])) return false;
    total += pair.reading?.value ?? 0;
  }
  return total === hand.total;
}

export function checkDeal(pairs: unknown, rules: HouseRules): void {
  checkLength(pairs, 3, 'pairs', 'pairs');
  checkObject(rules, 'rules');
  const { dealerOver = 'survivors-win', ties = 'shared' } = rules;
  for (const name of Object.keys(rules)) checkOneOf(name, ['dealerOver', 'ties'], 'a key of rules');
  checkOneOf(dealerOver, DEALER_OVER_RULES, 'rules.dealerOver');
  checkOneOf(ties, TIE_RULES, 'rules.ties');
}

export function checkMove(move: Move): void {
  checkObject(move, 'move');
  checkOneOf(move.type, ['score', 'hit', 'stay'], 'move.type');
  checkOneOf(move.seat, SEATS, 'move.seat');
}

export function checkRolls(rolls: Rolls): void {
  checkLength(rolls, 3, 'rolls', 'rolls');
  for (const [index, roll] of rolls.entries()) {
    checkLength(roll, 2, `rolls[${index}]`, 'dice');
    for (const [die, face] of roll.entries()) checkOneOf(face, DIE_FACES, `rolls[${index}][${die}]`);
  }
}

function checkObject(value: unknown, name: string): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new TypeError(`${name} must be an object, not ${quoted(value)}`);
  }
}

export function checkOneOf(value: unknown, allowed: readonly unknown[], name: string): void {
  if (!allowed.includes(value)) {
    throw new RangeError(`${name} must be one of ${allowed.join(', ')}, not ${quoted(value)}`);
  }
}
