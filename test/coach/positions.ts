import { equal } from 'node:assert/strict';
import fc from 'fast-check';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { botChoice } from '../../src/coach/bots.ts';
import { amongEquals } from '../../src/coach/odds.ts';
import { choicesIn, LEVELS } from '../../src/coach/position.ts';
import { pickFrom, takeDeal } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { playRound } from '../../src/coach/simulation.ts';
import { pairReadings, play, startRound } from '../../src/index.ts';
import { DECK } from '../../src/rules/cards.ts';
import { CLASSIC, GAME_IDS } from '../../src/rules/games.ts';
import { SEATS } from '../../src/rules/round.ts';
import { deal } from '../support/round.ts';

export const HOUSE_RULES = ['survivors-win', 'both-win'].flatMap((dealerOver) =>
  ['shared', 'dealer'].map((ties) => ({ dealerOver, ties })),
);

/** A finished single round with one level in every seat. */
export function playedBy(level, experiment, number) {
  return amongEquals(
    playRound(experiment, number, (round) => botChoice(round, level)),
    level,
  );
}

const anyLevel = fc.constantFrom(...LEVELS);

/** A finished round of one of `games`, in which every choice was made at random, so good and bad ones both occur. */
export function anyFinished(games = fc.oneof(fc.constantFrom('classic', 'pick-two'), fc.constantFrom(...GAME_IDS))) {
  return fc
    .record({
      game: games,
      seed: fc.nat().map(String),
      rules: fc.constantFrom(...HOUSE_RULES),
      aim: fc.constantFrom('win', 'planks'),
      levels: fc.record({ player1: anyLevel, player2: anyLevel, dealer: anyLevel }),
    })
    .map(({ aim, levels, ...experiment }) => {
      const random = seededRandom(experiment.seed);
      return { round: playRound(experiment, 1, (round) => pickFrom(choicesIn(round), random)), aim, levels };
    });
}

const lowest = (pair) => Math.min(...pairReadings(...pair).map(({ value }) => value));

/**
 * A seat at Hit or Stay with 70 or more. Later seats hold high pairs, or brute force would never finish.
 * With `thin`, the cards so far were small and read low, so many have gone and few safe ones are left.
 */
export function latePosition(seed, seat, rules, thin) {
  const random = seededRandom(seed);
  for (;;) {
    let deck = [...DECK];
    const draw = (suits) => {
      for (let tries = 1; ; tries++) {
        const rest = [...deck];
        const pair = takeDeal(CLASSIC, rest, random);
        if (!suits(lowest(pair)) && tries < 200) continue;
        deck = rest;
        return pair;
      }
    };
    const early = () => draw((value) => !thin || value < 20);
    const late = () => draw((value) => value >= (seat === 'player1' ? 90 : 72));
    const pairs = SEATS.map((_, place) => (place > SEATS.indexOf(seat) ? late() : early()));
    const goals = { player1: 70 + random(28), player2: 70 + random(28), dealer: 70 + random(28) };

    let round = startRound(pairs, rules);
    while (round.turn && SEATS.indexOf(round.turn) <= SEATS.indexOf(seat)) {
      const { total } = round.hands[round.turn];
      const choices = choicesIn(round);
      let move = choices[thin ? 0 : random(choices.length)];
      if (move.type !== 'score' && total < goals[round.turn]) move = { type: 'hit', cards: early() };
      else if (move.type !== 'score' && round.turn === seat) return round;
      else if (move.type !== 'score') move = { type: 'stay' };
      round = play(round, { ...move, seat: round.turn });
    }
  }
}

/** `9H 7D, KS 2C = 75 / 4S 4H = 0 / ...` */
export function written({ hands, rules }) {
  const hand = ({ pairs, total }) => `${pairs.map(({ cards }) => cards.join(' ')).join(', ')} = ${total}`;
  return `${SEATS.map((seat) => hand(hands[seat])).join(' / ')} (${rules.dealerOver}, ${rules.ties})`;
}

/** The position that `written` describes, each pair read low. A hand with no total has not played yet. */
export function replay(text, rules) {
  const hands = text.split(' / ').map((hand) => hand.split(' = '));
  const played = hands.filter(([, total]) => total).length;
  let game = deal(...hands.map(([pairs]) => pairs.split(', ')[0]), rules);
  for (const [place, [pairs, total]] of hands.slice(0, played).entries()) {
    for (const [index, pair] of pairs.split(', ').entries()) {
      if (index > 0) game = game.hit(pair);
      game = game.score(writeSum(choicesIn(game.round)[0].reading));
    }
    equal(game.round.hands[SEATS[place]].total, Number(total));
    if (place < played - 1 && Number(total) <= 100) game = game.stay();
  }
  return game.round;
}
