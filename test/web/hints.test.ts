import { expect, test, vi } from 'vitest';
import { pictureOf } from '../../src/arithmetic/hints.ts';
import { afterAsking, afterWrongAnswer } from '../../src/arithmetic/ladder.ts';
import { answerTo, writeEquation, writeSum } from '../../src/arithmetic/sum.ts';
import { DECK } from '../../src/rules/cards.ts';
import { pairReadings } from '../../src/rules/readings.ts';
import { sum } from '../support/round.ts';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
const { hintLines, replyToSlip } = await import('../../src/web/board/sums/hint-words.ts');
const { prefer } = await import('../../src/web/platform/preferences.ts');
const { messagesReady } = await import('../../src/web/messages/catalogue.ts');

const readings = DECK.flatMap((a) => DECK.flatMap((b) => (a === b ? [] : pairReadings(a, b))));
const totals = [...new Set(readings.map(({ value }) => value))].flatMap((value) =>
  Array.from({ length: 100 }, (_, index) => `${index + 1} + ${value}`),
);
const EVERY_SUM = [...new Set([...readings.map(writeSum), ...totals])].map(sum);

test('each wrong answer moves one step, and asking goes to the next real help', () => {
  expect(['fresh', 'try-again', 'picture', 'worked'].map(afterWrongAnswer)).toEqual([
    'try-again',
    'picture',
    'worked',
    'worked',
  ]);
  expect(['fresh', 'try-again', 'picture'].map(afterAsking)).toEqual(['picture', 'picture', 'worked']);
});

test.each([
  ['7 × 8', ['5 × 8', '2 × 8']],
  ['11 × 9', ['10 × 9', '1 × 9']],
  ['9 × 11', ['9 × 10', '9 × 1']],
  ['56 + 27', ['56 + 20', '76 + 4', '80 + 3']],
])('%s is drawn as %j', (asked, parts) => {
  const picture = pictureOf(sum(asked));
  expect((picture.parts ?? picture.jumps).map(writeSum)).toEqual(parts);
});

test('every picture comes to its sum’s answer', () => {
  const wrong = EVERY_SUM.filter((asked) => {
    const { kind, rows, columns, parts, start, jumps } = pictureOf(asked);
    if (kind === 'array') {
      return (
        rows * columns !== answerTo(asked) || parts.reduce((dots, part) => dots + answerTo(part), 0) !== answerTo(asked)
      );
    }
    return jumps.reduce((at, jump) => (jump.left === at ? answerTo(jump) : Number.NaN), start) !== answerTo(asked);
  });
  expect(EVERY_SUM.length).toBeGreaterThan(5000);
  expect(wrong).toEqual([]);
});

test.each(['en', 'es'])(
  'in %s every hint is true, and only the last states the finished equation',
  async (language) => {
    prefer({ language });
    await messagesReady();
    expect(hintLines(sum('7 × 8'), true).at(-1)).toBe(language === 'en' ? 'So 7 × 8 = 56' : 'Entonces 7 × 8 = 56');

    const faults = EVERY_SUM.filter((asked) => {
      const right = answerTo(asked);
      const slips = [right - 10, right + asked.left, asked.left + asked.right, asked.left * asked.right].filter(
        (typed) => typed !== right,
      );
      const early = [...hintLines(asked, false), ...slips.map((typed) => replyToSlip(asked, typed, 'picture'))];
      const worked = hintLines(asked, true);
      const equations = worked.map((line) => /(\d+ . \d+) = (\d+)$/.exec(line));
      return (
        early.some((line) => line.includes('=')) ||
        equations.some(([, left, value]) => answerTo(sum(left)) !== Number(value)) ||
        equations.findIndex(([equation]) => equation === writeEquation(asked)) !== worked.length - 1
      );
    });
    expect(faults).toEqual([]);
  },
);
