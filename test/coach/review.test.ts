import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { figureOf } from '../../src/coach/figures.ts';
import { amongEquals, overCount } from '../../src/coach/odds.ts';
import { choicePointsOf, hiddenEnd, judgeChoice, luckOf, whatMatteredMost } from '../../src/coach/review.ts';
import { CLASSIC } from '../../src/rules/games.ts';
import { deal } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';
import { anyFinished, HOUSE_RULES, playedBy } from './positions.ts';

const review = (position) =>
  choicePointsOf(position).map((moment) => ({ ...moment, ...judgeChoice(moment.before, moment.move) }));
const reviewRound = (round) => review(amongEquals(round, 'expert'));
const named = (choice) => (choice.type === 'score' ? writeSum(choice.reading) : choice.type);
const story = ({ round }) =>
  reviewRound(round).map(
    ({ seat, made, best, mark }) => `${seat} ${named(made.choice)}: ${mark}, best ${named(best.choice)}`,
  );

test('a good hit is good however it turns out, and a lucky bad one is still costly', () => {
  const at56 = deal('7S 8H', '10C 9D', '10S 10D').score();
  expect(story(at56.hit('9S 9H').score())).toEqual(['player1 hit: good, best hit']);
  expect(story(at56.hit('4S 10H').score())).toEqual(['player1 hit: good, best hit']);
  const at99 = deal('AS 9H', '2C 3C', '2D 3D').score('11 × 9');
  expect(story(at99.hit('AH AD').score('1 × 1')).slice(1)).toEqual([
    'player1 hit: costly, best stay',
    'player1 1 × 1: good, best 1 × 1',
  ]);
});

test('a choice less than 3 points worse than the best is close', () => {
  const [choice] = reviewRound(deal('2S 8H', '2C 3C', '2D 3D').score().stay().round);
  expect(choice.best.worth - choice.made.worth).toBeGreaterThan(0);
  expect(choice.best.worth - choice.made.worth).toBeLessThan(0.03);
  expect(choice.mark).toBe('close');
});

test('it finds a 100 that was missed, and none when 100 was made', () => {
  const at60 = deal('10S 6H', '2C 3C', '2D 3D').score().hit('KS 4H');
  const last = ({ round }) => reviewRound(round).at(-1);
  expect(last(at60.score('10 + 4'))).toMatchObject({ mark: 'costly', missedEnd: { op: 'multiply', value: 40 } });
  expect(last(at60.score('10 × 4'))).toMatchObject({ mark: 'good', missedEnd: undefined });
});

test('forced moves are not choices: one reading, readings that are all over, a Dealer below 80', () => {
  const game = deal('10S 9H', '9C 9D', '5D 8D').score().hit('KS 4H').score('10 × 4').score().stay();
  const finished = game.score().hit('5S 10H').score().stay();
  expect(reviewRound(finished.round).map(({ seat, move }) => `${seat} ${move.type}`)).toEqual([
    'player1 hit',
    'player2 stay',
    'dealer stay',
  ]);
});

test('each choice comes with the position before it', () => {
  const waiting = deal('10S 9H', 'KC 9D', '10D 10H').score().stay();
  const { round } = waiting.score('10 × 9').stay().score().stay();
  expect(reviewRound(round).find(({ seat }) => seat === 'player2').before.round).toEqual(waiting.round);
});

test('readings of equal value are one choice', () => {
  expect(reviewRound(deal('AS AH', '2C 3C', '2D 3D').score('11 + 1').round)[0].made.choice.reading.value).toBe(12);
});

test.each(HOUSE_RULES)('every choice of an expert is good, with $dealerOver and ties $ties', (rules) => {
  const choices = [1, 2, 3, 4, 5].flatMap((number) => review(playedBy('expert', { seed: 'review', rules }, number)));
  expect(new Set(choices.map(({ mark }) => mark))).toEqual(new Set(['good']));
});

test('the choice that mattered most is the costliest, or else the one that gained most', () => {
  const most = ({ round }) => {
    const { before, move } = whatMatteredMost(review({ ...amongEquals(round, 'steady'), aim: 'planks' }));
    return `${move.type} on ${before.round.hands.player1.total}`;
  };
  const on90 = deal('7S 10H', '2C 3C', '2D 3D').score().hit('4S 5H').score();
  expect(most(on90.hit('2S 5S').score().hit('9S 9H'))).toBe('hit on 100');
  expect(most(deal('4S 5H', '2C 3C', '2D 3D').score().hit('8S 10H').score().stay())).toBe('stay on 100');
});

test('hindsight finds a 100 that other readings of the same cards would have made', () => {
  const hidden = ({ round }) => hiddenEnd(CLASSIC, round.hands.player1)?.map(writeSum);
  const at16 = deal('KS 6H', '2C 3C', '2D 3D').score('10 + 6');
  expect(hidden(at16.hit('8S 5H').score().hit('9S 9H').score())).toEqual(['10 × 6', '8 × 5']);
  expect(hidden(at16.hit('8S 6S').score())).toBeUndefined();
  expect(hidden(deal('KS 10H', '2C 3C', '2D 3D').score('10 × 10'))).toBeUndefined();
});

test('luck is not blamed for hitting on 99, or for a Dealer staying on 98 behind 99', () => {
  const luck = ({ round }) => luckOf(reviewRound(round).at(-1), round);
  const dealer = (ahead, first) => deal(first, '9D 9S', '7C 7D').score(ahead).stay().score().stay().score();
  const on98 = dealer('11 × 9', 'AS 9H').hit('7S 7H').score();
  expect(luck(on98.stay())).toBe('beaten-stay');
  const on99 = dealer('10 × 10', '10S 10H').hit('5S 10D').score();
  expect(luck(on99.hit('5H 6H').score())).toBe('risky-hit');
});

test('what Look back says agrees with the figures that it shows', () => {
  fc.assert(
    fc.property(anyFinished(), (finished) => {
      for (const choice of review(finished)) {
        const figure = (option) => figureOf(choice.before, option);
        const [made, best] = [figure(choice.made), figure(choice.best)];
        if (choice.mark === 'good') for (const other of choice.options) expect(figure(other)).toBeLessThanOrEqual(made);
        if (choice.mark === 'costly') expect(best - made).toBeGreaterThanOrEqual(3);
        if (choice.lead === 'slight') expect(best).toBeGreaterThan(made);
        if (choice.lead === 'none') expect(best).toEqual(made);

        const luck = luckOf(choice, finished.round);
        const risk = choice.move.type === 'hit' && overCount(choice.before.round);
        if (luck === 'unlucky-hit') expect(risk.over / risk.of).toBeLessThan(0.5);
        if (luck === 'lucky-hit') expect(risk.over / risk.of).toBeGreaterThan(0.5);
        if (luck === 'doomed-hit') expect(risk.over).toBe(risk.of);
        if (luck === 'unlucky-stay') expect(made >= 50 && made < 100).toBe(true);
        if (luck === 'lucky-stay') expect(made).toBeLessThanOrEqual(50);
        if (luck === 'beaten-stay') expect(made).toBe(0);
      }
    }),
    { numRuns: sweep(15, 50) },
  );
});
