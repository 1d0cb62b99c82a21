import { describe, expect, test } from 'vitest';
import { factKey, timesTable } from '../../src/arithmetic/facts.ts';
import { pickFrom, takeDeal } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { learn } from '../../src/learning/knowledge.ts';
import { nextGame, suggestionFor } from '../../src/learning/next-game.ts';
import { choicesOf, gameOf } from '../../src/rules/games.ts';
import { sumsLeft } from '../../src/table/turn.ts';

/** The chance in 100 of a right answer at first, by how hard the sum is. */
const ABILITIES = {
  struggling: { easy: 80, small: 45, hard: 25, worked: 60 },
  middling: { easy: 97, small: 88, hard: 60, worked: 82 },
  fluent: { easy: 99, small: 98, hard: 95, worked: 95 },
};

function hardnessOf({ left, op, right, bracket }) {
  if (op !== 'multiply' || bracket || left > 12) return 'worked';
  if ([left, right].some((number) => [1, 2, 10].includes(number))) return 'easy';
  return Math.min(left, right) < 6 || left === 11 || right === 11 ? 'small' : 'hard';
}

/** A child who is dealt real cards, and gets a little better at a fact each time that they meet it. */
function childOf(ability, seed) {
  const random = seededRandom(`${ability} ${seed}`);
  const met = {};
  const child = { knowledge: {}, tables: [], game: 'classic', play };
  function play(day) {
    const game = gameOf(child);
    const sums = [];
    while (sums.length < 35) {
      const deck = [...game.deck];
      for (let total = 0; total < game.pier.line * 0.75; ) {
        const reading = pickFrom(choicesOf(game, takeDeal(game, deck, random)), random);
        sums.push(...sumsLeft(reading, total, []).map(({ sum }) => sum));
        total += Math.max(reading.value, game.pier.end / 10);
      }
    }
    const recalls = sums.map((sum, at) => {
      const fact = factKey(sum);
      met[fact] = (met[fact] ?? -1) + 1;
      const isMissed = random(100) < (100 - ABILITIES[ability][hardnessOf(sum)]) * 0.75 ** met[fact];
      return { fact, bracket: Boolean(sum.bracket), outcome: isMissed ? 'missed' : 'right', day, at: day * 864e5 + at };
    });
    child.knowledge = learn(child.knowledge, recalls);
    return nextGame(child, child.game);
  }
  return child;
}

const hundred = (ability) => Array.from({ length: 100 }, (_, seed) => childOf(ability, seed));
const count = (items, holds) => items.filter(holds).length;

describe('after one lesson', () => {
  const suggested = (ability) => hundred(ability).map((child) => child.play(0));

  test('most fluent children are ready for Pick two, and none is sent to a table', () => {
    const made = suggested('fluent');
    expect(count(made, (it) => it?.game === 'pick-two' && it.why === 'ready')).toBeGreaterThan(85);
    expect(count(made, (it) => it?.why === 'easier')).toBe(0);
  });

  test('most who struggle are offered a table, and hardly any is moved up', () => {
    const made = suggested('struggling');
    expect(count(made, (it) => it?.game.startsWith('table-') && it.why === 'easier')).toBeGreaterThan(70);
    expect(count(made, (it) => it?.why === 'ready')).toBeLessThan(4);
  });

  test('few of those between are sent to a table', () => {
    expect(count(suggested('middling'), (it) => it?.why === 'easier')).toBeLessThan(15);
  });
});

describe('over six weeks of a lesson and a homework, with every suggestion taken', () => {
  const sixWeeks = (ability) =>
    hundred(ability).map((child) => {
      const games = [child.game];
      let atOnce = 0;
      for (let week = 0; week < 6; week++) {
        child.play(week * 7);
        const suggestion = child.play(week * 7 + 3);
        if (!suggestion) continue;
        child.game = suggestion.game;
        games.push(child.game);
        if (nextGame(child, child.game)?.game === games.at(-2)) atOnce++;
      }
      return { games, atOnce };
    });
  const weeks = Object.fromEntries(Object.keys(ABILITIES).map((ability) => [ability, sixWeeks(ability)]));

  test.each(Object.keys(ABILITIES))('%s children do not go to and fro', (ability) => {
    expect(count(weeks[ability], ({ atOnce }) => atOnce > 0)).toBe(0);
    const flapped = ({ games }) => games.some((game, at) => game === games[at + 2] && games[at + 1] === games[at + 3]);
    expect(count(weeks[ability], flapped)).toBeLessThan(3);
  });

  test('the fluent reach the last two games, and those who struggle do not', () => {
    const far = ({ games }) => ['thousand', 'tenths'].includes(games.at(-1));
    expect(count(weeks.fluent, far)).toBeGreaterThan(90);
    expect(count(weeks.struggling, far)).toBeLessThan(3);
  });
});

describe('a suggestion', () => {
  const answers = (sums, outcome, day = 0) => sums.map((sum) => ({ fact: factKey(sum), outcome, day, at: day }));
  const knowing = (...recalls) => ({ knowledge: learn({}, recalls.flat()), tables: [] });
  const brackets = (outcome, day) => Array(10).fill({ fact: '20+7', bracket: true, outcome, day, at: day });
  const sure = (day) => answers([...timesTable(7), ...timesTable(8)], 'right', day);

  test('needs more than a few answers', () => {
    expect(nextGame(knowing(), 'classic')).toBeUndefined();
    expect(nextGame(knowing(answers(timesTable(7).slice(0, 6), 'right')), 'classic')).toBeUndefined();
    expect(nextGame(knowing(answers(timesTable(7).slice(5, 7), 'missed')), 'classic')).toBeUndefined();
  });

  test('waits until a child has played since their teacher chose', () => {
    const child = { settings: { game: 'pick-two' }, gameSince: 5 };
    expect(suggestionFor(knowing(sure(0), sure(1)), child)).toBeUndefined();
    expect(suggestionFor(knowing(sure(0), sure(1), sure(7)), child)?.game).toBe('brackets');
  });

  test('is not earned beside the picture', () => {
    expect(nextGame(knowing(answers(timesTable(7), 'helped')), 'table-7')).toBeUndefined();
  });

  test('leads from a table that is learned to one that is not, and then to the sheet', () => {
    const threes = answers(timesTable(3), 'right');
    const shownBy = { what: 'facts', right: 11, of: 11 };
    const fours = answers(timesTable(4).slice(5), 'missed');
    expect(nextGame(knowing(threes, fours), 'table-3')).toEqual({ game: 'table-4', why: 'ready', shownBy });
    expect(nextGame(knowing(threes), 'table-3')?.game).toBe('classic');
  });

  test('keeps to the tables that a child is working on', () => {
    const child = knowing(answers([...timesTable(3), ...timesTable(4)], 'missed'));
    expect(nextGame({ ...child, tables: [4] }, 'classic')?.game).toBe('table-4');
  });

  test('goes back from a game that is too hard, and offers it again three weeks later', () => {
    const tried = [sure(0), sure(1), brackets('missed', 1)];
    expect(nextGame(knowing(...tried), 'brackets')).toMatchObject({ game: 'pick-two', why: 'easier' });
    expect(nextGame(knowing(...tried, sure(8)), 'pick-two')).toBeUndefined();
    expect(nextGame(knowing(...tried, sure(22)), 'pick-two')?.game).toBe('brackets');
  });
});
