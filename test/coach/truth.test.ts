import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adviceFor, beforeReading } from '../../src/coach/advice.ts';
import { computerChoice } from '../../src/coach/bots.ts';
import { certainty, figureOf } from '../../src/coach/figures.ts';
import { weigh } from '../../src/coach/odds.ts';
import { choicesIn } from '../../src/coach/position.ts';
import { pickFrom } from '../../src/coach/random.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { deal } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { meanOf, playOut, resultOf, toldAndFound } from './play-outs.ts';
import { anyFinished, written } from './positions.ts';

const STAY = { type: 'stay' };
const against = (level, round, aim = 'win') => ({
  round,
  aim,
  levels: { player1: level, player2: level, dealer: level },
});
const GAMES_AND_AIMS = ['classic', 'table-3', 'table-7', 'pick-two'].flatMap((game) => [
  [game, 'win'],
  [game, 'planks'],
]);

describe('"never" and "every time"', () => {
  test('hold however everyone plays, in every game and against every level', () => {
    const random = seededRandom('any play');
    const anyChoice = (round) => pickFrom(choicesIn(round), random);
    const told = { 0: 0, 100: 0 };
    const property = fc.property(anyFinished(), (finished) => {
      for (const { seat, before } of choicePointsOf({ ...finished, aim: 'win' })) {
        for (const option of weigh(before)) {
          const figure = figureOf(before, option);
          if (!(figure in told)) continue;
          told[figure]++;
          // A reading wins every time if its owner then stays. One that never wins fails whatever they do next.
          const first = figure === 100 && option.choice.type === 'score' ? [option.choice, STAY] : [option.choice];
          const results = Array.from({ length: 25 }, () =>
            resultOf(playOut(before.round, first, anyChoice, random), seat, 'win'),
          );
          expect(new Set(results), written(before.round)).toEqual(new Set([figure]));
        }
      }
    });
    fc.assert(property, { numRuns: 100 });
    expect(Math.min(told[0], told[100])).toBeGreaterThan(15);
  });

  test('are not said of what only the others’ habits make sure', () => {
    // These computers would take 100 and stay, but nothing makes them.
    const doomed = against('steady', deal('10S 9H', '10C 10D', '10H KS', { ties: 'dealer' }).score().round);
    const [, stay] = weigh(doomed);
    expect([stay.worth, figureOf(doomed, stay)]).toEqual([0, 0.5]);

    // No steady computer would hit on 99 and win outright, and a shared win counts.
    const safe = against('steady', deal('AS 9H', 'AH 9D', 'AC 9S').score('11 × 9').round);
    const [, held] = weigh(safe);
    expect([held.worth, figureOf(safe, held)]).toEqual([1, 99.5]);
  });

  test('count a card that is about to go back into the deck', () => {
    const players = deal('10S 10H 2C', 'AS AH 3C', '9S 10D 4C', {}, 'pick-two').score().stay().score('11 × 11');
    const dealt = players.score('9 × 10').hit('3S 3H AD');
    const position = against('steady', dealt.round);
    const on99 = weigh(position).find(({ total }) => total === 99);
    expect(certainty(position, on99)).toBeUndefined();
    expect(dealt.score('3 × 3').hit('AD AC 5S').score('1 × 1').round.hands.dealer.total).toBe(100);
  });

  test('a sentence is sure only where its figure is', () => {
    const said = new Set();
    const property = fc.property(anyFinished(), (finished) => {
      // Only the Dealer's sentences claim much, and a Dealer is quick to weigh.
      const points = choicePointsOf({ ...finished, aim: 'win' });
      for (const { before } of points.filter(({ seat, move }) => seat === 'dealer' && move.type !== 'score')) {
        const [hit, stay] = weigh(before);
        const { say, best } = adviceFor(before, [hit, stay], weigh({ ...before, round: beforeReading(before.round) }));
        said.add(say);
        if (say === 'sure-win' || say === 'change-to-win') expect(certainty(before, best)).toBe('always');
        if (['hit-or-lose', 'long-shot', 'cannot-win'].includes(say)) expect(certainty(before, stay)).toBe('never');
        if (say === 'cannot-win') expect(certainty(before, hit)).toBe('never');
      }
    });
    fc.assert(property, { numRuns: 200 });
    expect([...said]).toEqual(expect.arrayContaining(['sure-win', 'hit-or-lose']));
  });
});

// Each allows three and a half standard errors, and one more point or plank for rounding and the estimate.
describe.each(GAMES_AND_AIMS)('the figures in %s, playing for %s', (game, aim) => {
  test('come true on average, for any choice in any seat', () => {
    for (const { told, found, error } of toldAndFound(game, aim, ['beginner', 'steady'], sweep(120, 250))) {
      expect(Math.abs(found - told)).toBeLessThan(3.5 * error + 1);
    }
  });

  test.each(['beginner', 'steady'])('match play-outs of one stay against two %s computers', (level) => {
    const { round } = {
      classic: () => deal('9S 9H', 'KS 9C', 'QS 9D').score(),
      'table-3': () => deal('QS 2H', '5S 9C', '7S 4D', {}, game).score().hit('QH 2S').score().hit('6H 2C').score(),
      'table-7': () => deal('QS 2H', '5S 9C', '7S 4D', {}, game).score().hit('QH 2S').score(),
      'pick-two': () => deal('9S 9H 2C', 'KS 9C 2H', 'QS 9D 3C', {}, game).score(),
    }[game]();
    const position = against(level, round, aim);
    const random = seededRandom(level);
    const choose = (now) => computerChoice({ ...position, round: now });
    const { mean, error } = meanOf(
      Array.from({ length: sweep(250, 1000) }, () => resultOf(playOut(round, [STAY], choose, random), 'player1', aim)),
    );
    expect(Math.abs(mean - figureOf(position, weigh(position)[1]))).toBeLessThan(3.5 * error + 1);
  });
});
