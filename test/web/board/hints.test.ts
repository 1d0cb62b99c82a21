import { expect, test, vi } from 'vitest';
import { isEarlyFact, pictureOf } from '../../../src/arithmetic/hints.ts';
import { afterAsking, afterWrongAnswer } from '../../../src/arithmetic/ladder.ts';
import { answerTo, stepIn, writeEquation, writeSum } from '../../../src/arithmetic/sum.ts';
import { censusOf } from '../../../src/coach/kinds.ts';
import { GAMES } from '../../../src/rules/games.ts';
import { operate } from '../../../src/rules/operations.ts';
import { distinct } from '../../../src/rules/readings.ts';
import { addingOn, sumsLeft } from '../../../src/table/turn.ts';
import { sum } from '../../support/round.ts';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
const { hintLines, replyToSlip } = await import('../../../src/web/board/sums/hint-words.ts');
const { prefer } = await import('../../../src/web/platform/preferences.ts');
const { messagesReady } = await import('../../../src/web/messages/catalogue.ts');
await messagesReady();

const EVERY_SUM = GAMES.filter(({ table }) => !table || table === 12).flatMap((game) => {
  const readings = censusOf(game).kinds.flatMap((kind) => kind.readings);
  const values = distinct(readings);
  // Every total on the sheet, and a spread of them elsewhere.
  const totals = Array.from({ length: 100 }, (_, index) => ((index + 1) * game.pier.end) / 100).filter(
    (_, index) => game.id === 'classic' || index % 13 === 0,
  );
  const sums = [
    ...readings.flatMap((reading) => sumsLeft(reading, 0, []).map((each) => stepIn(each.sum))),
    ...totals.flatMap((total) => values.map((reading) => addingOn(total, reading))),
  ];
  return [...new Map(sums.map((each) => [writeSum(each), each])).values()];
});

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
  ['7 × 12', ['7 × 10', '7 × 2']],
  ['47 × 6', ['40 × 6', '7 × 6']],
  ['52 − 7', ['52 − 2', '50 − 5']],
  ['56 + 27', ['56 + 20', '76 + 4', '80 + 3']],
])('%s is drawn as %j', (asked, parts) => {
  const picture = pictureOf(sum(asked));
  expect((picture.parts ?? picture.jumps).map(writeSum)).toEqual(parts);
});

test('a first hint builds on the facts that this child knows', () => {
  const standing = (level, owed) => ({ level, owed, day: 0, at: 0 });
  const firstHint = (knowledge) => hintLines(sum('9 × 8'), false, knowledge)[0];
  expect(firstHint({})).toBe('Work out 10 × 8. Then take away 1 × 8.');
  const knowledge = { '8x10': standing(0, 2), '9x10': standing(0, 2), '4x8': standing(3, 0) };
  expect(firstHint(knowledge)).toBe('Split it into 5 × 8 and 4 × 8. Then add the parts.');
});

test('a child who knows only 2, 5 and 10 is never sent to any other table', () => {
  const products = EVERY_SUM.filter((asked) => pictureOf(asked).kind === 'array' && pictureOf(asked).parts.length > 1);
  expect(products.length).toBeGreaterThan(50);
  expect(products.filter((asked) => !pictureOf(asked).parts.every(isEarlyFact)).map(writeSum)).toEqual([]);
});

test('every picture comes to its sum’s answer', () => {
  const added = (numbers) => numbers.reduce((all, each) => all + each, 0);
  const comesTo = {
    array: ({ parts: [first, second], takeAway }) =>
      operate(first) + (second ? (takeAway ? -1 : 1) * operate(second) : 0),
    jumps: ({ start, jumps }) => jumps.reduce((at, jump) => (jump.left === at ? operate(jump) : Number.NaN), start),
    'side-missing': ({ rows, whole }) => whole / rows,
    area: ({ height, widths }) => height * added(widths),
    tenths: ({ groups }) => added(groups),
  };
  const pictures = EVERY_SUM.map((asked) => ({ asked, picture: pictureOf(asked) }));
  expect(new Set(pictures.map(({ picture }) => picture.kind))).toEqual(new Set(Object.keys(comesTo)));
  expect(pictures.filter(({ asked, picture }) => comesTo[picture.kind](picture) !== operate(asked))).toEqual([]);
});

test.each([
  ['52 − 7', 55, 'small digit from the big one'],
  ['9 − 2', 11, 'This one is taking away'],
  ['47 × 6', 242, 'a ten got lost'],
  ['47 × 6', 2442, 'side by side'],
  ['56 ÷ 7', 7, '7 looks like 49 ÷ 7'],
  ['0.7 × 8', 56, 'Where does the point go?'],
  ['0.7 × 8', 0.56, 'Where does the point go?'],
  ['0.7 + 0.5', 0.12, 'Where does the point go?'],
  ['5.6 + 2.7', 7.3, 'a whole one got lost'],
])('%s answered with %d is told: %s', (asked, typed, reply) => {
  expect(replyToSlip(sum(asked), typed, 'try-again')).toContain(reply);
});

test('an answer that ignores the brackets is recognised on either side', () => {
  const left = { ...sum('7 × 5'), bracket: { side: 'left', ...sum('3 + 4') } };
  const right = { ...sum('9 − 3'), bracket: { side: 'right', ...sum('5 − 2') } };
  for (const [asked, typed] of [
    [left, 23],
    [right, 2],
  ])
    expect(replyToSlip(asked, typed, 'try-again')).toContain('no brackets');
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
      const equations = worked
        .map((line) => /([\d.]+ . [\d.]+) = ([\d.]+)$/.exec(line.replace(/(\d),/g, '$1.')))
        .filter(Boolean);
      return (
        early.some((line) => line.includes('=')) ||
        equations.some(([, left, value]) => answerTo(sum(left)) !== Number(value)) ||
        equations.findIndex(([equation]) => equation === writeEquation(asked)) !== equations.length - 1
      );
    });
    expect(faults).toEqual([]);
  },
);
