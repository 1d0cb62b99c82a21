import { firstAttemptFilter, isRight, isRightFirstTime } from '../../../arithmetic/attempt.ts';
import { recogniseSlip } from '../../../arithmetic/slips.ts';
import { answerTo, writeSum } from '../../../arithmetic/sum.ts';
import { type Cell, dateAndTimeCells, typedCell } from '../../../learning/csv.ts';
import { stillLearning } from '../../../learning/growth.ts';
import type { Answer, ChildReport, Report } from '../../../learning/report.ts';
import type { Player } from '../../../table/players.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { factsBy, KINDS_OF_SUM, STANDINGS, writeWrong } from './scores.ts';
import { t } from './words.ts';

type Column<Item> = [heading: string, cell: (item: Item) => Cell];

function rowsOf<Item>(items: readonly Item[], columns: Column<Item>[]): Cell[][] {
  return [columns.map(([heading]) => heading), ...items.map((item) => columns.map(([, cell]) => cell(item)))];
}

function nameCell(player: Player): Cell {
  // A cell has no sentence around it to protect from a right-to-left name.
  return typedCell(nameOf(player).replace(/\p{Bidi_Control}/gu, ''));
}

/** One row a child. Scores are two columns of counts, since a spreadsheet takes `7/8` for a date. */
export function childRows({ children }: Report): Cell[][] {
  const counts = ['tried', 'rightFirstTime', 'hints', 'wrongAnswers'] as const;
  return rowsOf(byName(children), [
    [t('child'), ({ player }) => nameCell(player)],
    ...KINDS_OF_SUM.flatMap((op) =>
      counts.map((count): Column<ChildReport> => [`${t(op)}: ${t(count)}`, (child) => child[op][count]]),
    ),
    ...KINDS_OF_SUM.map(
      (op): Column<ChildReport> => [
        `${t(op)}: ${t('latestWrong')}`,
        (child) => child[op].latestWrong.map(writeWrong).join(' | '),
      ],
    ),
    ...STANDINGS.map(
      (status): Column<ChildReport> => [`${t('facts')}: ${t(status)}`, (child) => factsBy(status, child)],
    ),
    [t('csv.learning'), (child) => stillLearning(child).map(writeSum).join(' | ')],
  ]);
}

/** One row an answer. Yes is 1 and no is 0, so that a column can be added up in any language. */
export function answerRows(answers: readonly Answer[], { children }: Report): Cell[][] {
  const names = new Map(children.map(({ player }) => [player.id, nameCell(player)]));
  const isFirst = firstAttemptFilter();
  const triesSoFar = new Map<string, number>();
  const tries = answers.flatMap((answer) => {
    const name = names.get(answer.player);
    // As in the report, whatever anybody else did is left out.
    if (name === undefined) return [];
    const asking = `${answer.player} ${answer.question}`;
    const number = (triesSoFar.get(asking) ?? 0) + 1;
    triesSoFar.set(asking, number);
    return { ...answer, name, number, first: isFirst(answer), slip: recogniseSlip(answer.sum, answer.answer) };
  });

  return rowsOf(tries, [
    [t('csv.lesson'), ({ lesson }) => lesson || ''],
    [t('csv.date'), ({ at }) => dateAndTimeCells(at)[0]],
    [t('csv.time'), ({ at }) => dateAndTimeCells(at)[1]],
    [t('child'), ({ name }) => name],
    [t('csv.operation'), ({ sum }) => t(sum.op)],
    [t('csv.sum'), ({ sum }) => writeSum(sum)],
    [t('csv.answer'), ({ sum }) => answerTo(sum)],
    [t('csv.typed'), ({ typed }) => typedCell(typed)],
    [t('csv.try'), ({ number }) => number],
    [t('csv.right'), (answer) => Number(isRight(answer))],
    [t('rightFirstTime'), (answer) => Number(answer.first && isRightFirstTime(answer))],
    [t('hints'), ({ hints }) => hints],
    [t('csv.help'), ({ help }) => t(`csv.help.${help}`)],
    [t('csv.slip'), ({ slip }) => (slip ? t(`slip.${slip.kind}`) : '')],
  ]);
}
