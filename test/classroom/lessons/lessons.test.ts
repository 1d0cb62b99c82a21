import { describe, expect, test } from 'vitest';
import { closestIn, LESSON_MINUTES, LESSON_PLANS } from '../../../src/classroom/lessons/lessons.ts';
import { rankOf } from '../../../src/rules/cards.ts';
import english from '../../../src/web/messages/en/lesson-plans.json?raw';
import spanish from '../../../src/web/messages/es/lesson-plans.json?raw';
import { allDeals } from '../../coach/children.ts';

/** Both languages' words, with their numbers as a program writes them. */
const WORDS = {
  en: JSON.parse(english.replace(/(\d),(\d{3})/g, '$1$2')),
  es: JSON.parse(spanish.replace(/(\d),(\d)/g, '$1.$2')),
};
const NUMBER = /\d+(?:\.\d+)?/g;
const EQUATION = /[(\d][\d.() +−×÷]* = \d+(?:\.\d+)?/g;
const numbersIn = (text) => (text.match(NUMBER) ?? []).map(Number);
const rounded = (number) => Number(number.toFixed(6));

function evaluate(expression) {
  const inner = /\(([^()]*)\)/.exec(expression);
  if (inner) return evaluate(expression.replace(inner[0], evaluate(inner[1])));
  for (const signs of [/(.*) ([+−]) (.*)/, /(.*) ([×÷]) (.*)/]) {
    const [, left, sign, right] = signs.exec(expression) ?? [];
    if (!sign) continue;
    const [a, b] = [evaluate(left), evaluate(right)];
    return rounded({ '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign]);
  }
  return Number(expression);
}

/** The wrong answers that the lessons quote, each as the slip that makes it. */
const SLIPS = {
  // The tens and the ones are each taken from ten.
  'gap.a': [10 * (10 - 6) + (10 - 3)],
  'gap.closing': [10 * (10 - 5) + (10 - 8)],
  'tenths.b': [10 - 5 + (10 - 6) / 10, (5 * 8) / 100],
  'tenths.closing': [10 - 6 + (10 - 4) / 10, Number(`${6 + 3}.${4 + 6}`)],
  'estimate.b': [50 * 8 + ((7 * 8) % 10)],
  'tenths.a': [7 * 8, (7 * 8) / 100],
  'tenths.c': [Number(`${8 + 1}.${7 + 4}`)],
};

/** What the rules make of a problem, counted deal by deal. */
function workOut(game, { from, cards, asks }) {
  const { end } = game.pier;
  const readings = game.readings(cards);
  const values = [...new Set(readings.map(({ value }) => value))];
  const best = Math.max(...values.filter((value) => from + value <= end));
  const total = from + best;
  const next = asks === 'risk' ? allDeals({ ...game, deck: game.deck.filter((card) => !cards.includes(card)) }) : [];
  const over = next.filter((deal) => game.readings(deal).every(({ value }) => total + value > end)).length;
  const asRead = (planks) => (game.pier.tenths ? planks / 10 : planks);
  const totals = [0, end, from, end - from, end - total, ...values, ...values.map((value) => from + value)];
  const terms = readings.flatMap(({ left, right }) => [left, asRead(left), right]);
  return {
    values: values.map(asRead),
    best: asRead(best),
    risk: { over, of: next.length },
    numbers: [...totals.map(asRead), ...terms, ...cards.map((card) => Number(rankOf(card)))],
  };
}

test('there are six lessons of half an hour, in the order of the games', () => {
  const games = LESSON_PLANS.map(({ game }) => game.id);
  expect(games).toEqual(['classic', 'classic', 'pick-two', 'brackets', 'thousand', 'tenths']);
  expect(Object.values(LESSON_MINUTES).reduce((all, minutes) => all + minutes)).toBe(30);
});

describe.each(LESSON_PLANS)('lesson $number', ({ name, game, problems, closing }) => {
  test('its rule names only the numbers of its game', () => {
    const { end, tenths } = game.pier;
    // A face card is 10, and an ace 1 or 11. No step in Brackets goes below 0.
    const allowed = [tenths ? end / 10 : end, ...(name === 'pairs' ? [10, 1, 11] : []), 0];
    for (const words of Object.values(WORDS)) {
      const said = ['aim', 'rule', 'watch'].flatMap((part) => numbersIn(words[`${name}.${part}`]));
      expect(allowed).toEqual(expect.arrayContaining(said));
    }
  });

  describe.each([...problems, closing])('$id', (problem) => {
    const { values, best, risk, numbers } = workOut(game, problem);
    const textsIn = (words) => ['ask', 'answer', 'likely', 'alsoLikely'].map((part) => words[`${problem.id}.${part}`]);
    const texts = textsIn(WORDS.en);

    test('its answer is the one that the rules give', () => {
      expect(game.deck).toEqual(expect.arrayContaining([...problem.cards]));
      expect(closestIn(game, problem).value).toBe(game.pier.tenths ? 10 * best : best);

      const wanted = {
        every: values,
        closest: [best],
        risk:
          problem === closing ? [risk.of - risk.over] : [risk.over, risk.of, Math.round((10 * risk.over) / risk.of)],
      }[problem.asks];
      const said = [...numbersIn(texts[1]), ...[...texts[1].matchAll(/\(([^()]+)\)/g)].map(([, sum]) => evaluate(sum))];
      expect(said).toEqual(expect.arrayContaining(wanted));
      if (problem.from > 0) expect(numbersIn(texts[0])).toContain(game.pier.tenths ? problem.from / 10 : problem.from);
    });

    test('every equation is true, and every other number comes from the rules or from a named slip', () => {
      const equations = texts.flatMap((text) => text.match(EQUATION) ?? []).map((each) => each.split(' = '));
      for (const [left, right] of equations) expect(`${left} = ${evaluate(left)}`).toBe(`${left} = ${Number(right)}`);
      const odds = problem.asks === 'risk' ? [risk.over, risk.of, Math.round((10 * risk.over) / risk.of), 10] : [];
      // The question's own equation may be quoted, and talk of risk may name a pair that it then works out.
      const known = [...numbers, ...odds, ...(SLIPS[problem.id] ?? [])].map(rounded);
      for (const text of texts) {
        const used = (`${texts[0]} ${problem.asks === 'risk' ? text : ''}`.match(EQUATION) ?? []).flatMap(numbersIn);
        expect(numbersIn(text.replace(EQUATION, '')).filter((each) => ![...known, ...used].includes(each))).toEqual([]);
      }
    });

    test('the Spanish has the same numbers', () => {
      const sorted = (text) => numbersIn(text).sort();
      expect(textsIn(WORDS.es).map(sorted)).toEqual(texts.map(sorted));
    });
  });
});
