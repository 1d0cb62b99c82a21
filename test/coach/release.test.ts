import { expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { LEVELS } from '../../src/coach/position.ts';
import { botChoice, outcome, overCount, play, startRound, winChances } from '../../src/index.ts';
import sample from '../samples/library-1.json';
import { cards, sum } from '../support/round.ts';

const named = (choice) => (choice.type === 'score' ? writeSum(choice.reading) : choice.type);

function moveFrom(text) {
  if (text === 'stay') return { type: 'stay' };
  return text.startsWith('hit') ? { type: 'hit', cards: cards(text).slice(1) } : { type: 'score', reading: sum(text) };
}

// The last two rounds use only small cards, so that the deck grows thin enough to be searched.
test.each(sample.rounds)('the library gives what 0.1.0 gave for $pairs', (released) => {
  let round = startRound(released.pairs.map(cards), released.rules);
  for (const { move, bots, risk, chances } of released.steps) {
    expect(LEVELS.map((level) => named(botChoice(round, level))).join(', ')).toBe(bots);
    if (chances) {
      expect(overCount(round)).toEqual(risk);
      const close = Object.entries(chances).map(([name, chance]) => [name, expect.closeTo(chance, 10)]);
      expect(winChances(round)).toEqual(Object.fromEntries(close));
    }
    round = play(round, { ...moveFrom(move), seat: round.turn });
  }
  expect(outcome(round)).toEqual(released.outcome);
  if (released.round) expect(round).toStrictEqual(released.round);
});
