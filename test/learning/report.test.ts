import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstAttempts, isRightFirstTime } from '../../src/arithmetic/attempt.ts';
import { WRONG_ANSWERS_LISTED } from '../../src/learning/report.ts';
import { ANA, BEN, dealt } from '../classroom/game.ts';
import { reportFor } from '../support/report.ts';
import { sum } from '../support/round.ts';

const reportOn = ({ attempts }) => reportFor([{ player: ANA }, { player: BEN }], attempts);

const attempt = (player, question, expression, answer) => {
  return { player, question, sum: sum(expression), typed: `${answer}`, answer, help: 'none', hints: 0, at: 0 };
};

describe('sums', () => {
  test('are counted once each, with multiplication and addition apart', () => {
    const game = dealt('7S 8S 9H 9D 10C 9C 3H 9S').type(48).type(' 65', { hints: 1 }).type(56).press('hit');
    const [ana, ben] = reportOn(game.type(27).type(73).type(83)).children;
    expect(ana.multiply).toEqual({
      tried: 2,
      rightFirstTime: 1,
      hints: 1,
      wrongAnswers: 2,
      latestWrong: [
        { sum: sum('7 × 8'), typed: '48', slip: 'neighbouring-fact' },
        { sum: sum('7 × 8'), typed: ' 65', slip: 'swapped-digits' },
      ],
    });
    expect(ana.add).toMatchObject({ tried: 1, rightFirstTime: 0, latestWrong: [{ slip: 'dropped-carry' }] });
    expect([ben.multiply.tried, ben.add.tried]).toEqual([0, 0]);
  });

  test('are not right first time if copied from the worked answer', () => {
    const { children } = reportOn(dealt('7S 8S 9H 9D 10C 9C').type(56, { help: 'worked', hints: 2 }));
    expect(children[0].multiply).toMatchObject({ tried: 1, rightFirstTime: 0, hints: 2, wrongAnswers: 0 });
  });

  test('are not counted if the game or a computer did them', () => {
    const report = reportOn(dealt('10S 9S 10H 10D 10C 9C').press('work-out').press('stay').standIn());

    expect(report.children.map(({ multiply }) => multiply.tried)).toEqual([0, 0]);
  });

  test('are not new when a child tries another reading and comes back', () => {
    const game = dealt('AS 9S 9H 9D 10C 9C').choose('11 × 9').type(98).choose('11 + 9').type(20);
    const { children } = reportOn(game.choose('11 × 9').type(99));
    expect(children[0].multiply).toMatchObject({ tried: 1, rightFirstTime: 0 });
  });

  test('agree with the plain count', () => {
    const tries = fc.array(fc.tuple(fc.constantFrom('ana', 'ben'), fc.nat(3), fc.constantFrom(56, 48)), {
      maxLength: 80,
    });
    fc.assert(
      fc.property(tries, (made) => {
        const attempts = made.map(([player, reading, answer], index) =>
          attempt(player, `${Math.floor(index / 5)}/${reading}`, '7 × 8', answer),
        );
        const { children } = reportOn({ attempts });
        const firsts = firstAttempts(attempts).filter(({ player }) => player === 'ana');
        expect(children[0].multiply.tried).toBe(firsts.length);
        expect(children[0].multiply.rightFirstTime).toBe(firsts.filter(isRightFirstTime).length);
      }),
    );
  });
});

describe('the class', () => {
  const attempts = [
    attempt('ana', 'a', '6 × 9', 15),
    attempt('ana', 'b', '7 × 8', 48),
    attempt('ben', 'c', '8 × 7', 49),
    attempt('ben', 'd', '8 × 7', 56),
    attempt('ben', 'e', '2 × 2', 4),
    attempt('ben', 'f', '20 + 4', 24),
    attempt('stranger', 'g', '6 × 9', 1),
  ];

  test('has its commonest slips first', () => {
    expect(reportOn({ attempts }).slips).toMatchObject([
      { kind: 'neighbouring-fact', count: 2, madeBy: ['ana', 'ben'], example: { typed: '48' } },
      { kind: 'other-operation', count: 1, madeBy: ['ana'] },
    ]);
  });
});

test('a long run of wrong answers is counted in full and listed in part', () => {
  const attempts = Array.from({ length: 500 }, (_, index) => attempt('ana', 'a', '7 × 8', 100 + index));
  const report = reportOn({ attempts });
  const { wrongAnswers, latestWrong } = report.children[0].multiply;
  expect([wrongAnswers, latestWrong.length, latestWrong.at(-1).typed]).toEqual([500, WRONG_ANSWERS_LISTED, '599']);
  expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
});
