import { firstAttemptFilter, isRight, isRightFirstTime } from '../../../arithmetic/attempt.ts';
import { DIVISIONS, PRODUCTS } from '../../../arithmetic/facts.ts';
import { recogniseSlip } from '../../../arithmetic/slips.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import { answerTo } from '../../../arithmetic/sum.ts';
import { type Cell, dateAndTimeCells, typedCell } from '../../../learning/csv.ts';
import { REPORTED_SKILLS, type ReportedSkill } from '../../../learning/evidence.ts';
import { paceOf, stillLearning } from '../../../learning/growth.ts';
import type { Skill } from '../../../learning/knowledge.ts';
import { SKILLS } from '../../../learning/knowledge.ts';
import { skillOf } from '../../../learning/progress.ts';
import type { Answer, ChildReport, KindOfSum, Report } from '../../../learning/report.ts';
import { KIND_OF, KINDS_OF_SUM } from '../../../learning/report.ts';
import type { Player } from '../../../table/players.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { showSum } from '../../messages/numbers.ts';
import { t as skillWords } from '../../practice/words.ts';
import { factsBy, MAIN_KINDS, STANDINGS, skillName, writeWrong } from './scores.ts';
import { t } from './words.ts';

type Column<Item> = [heading: string, cell: (item: Item) => Cell];

function tableOf<Item>(items: readonly Item[], columns: Column<Item>[]): Cell[][] {
  return [columns.map(([heading]) => heading), ...items.map((item) => columns.map(([, cell]) => cell(item)))];
}

function nameCell(player: Player): Cell {
  // A cell has no sentence around it to protect from a right-to-left name.
  return typedCell(nameOf(player).replace(/\p{Bidi_Control}/gu, ''));
}

/** One row a child. Scores are two columns of counts, since a spreadsheet takes `7/8` for a date. */
export function childRows({ children }: Report): Cell[][] {
  const counts = ['tried', 'rightFirstTime', 'hints', 'wrongAnswers'] as const;
  const ofKinds = (kinds: readonly KindOfSum[]) => [
    ...kinds.flatMap((kind) =>
      counts.map((count): Column<ChildReport> => [`${t(kind)}: ${t(count)}`, (child) => child[kind][count]]),
    ),
    ...kinds.map(
      (kind): Column<ChildReport> => [
        `${t(kind)}: ${t('latestWrong')}`,
        (child) => child[kind].latestWrong.map(writeWrong).join(' | '),
      ],
    ),
  ];
  const ofFacts = (among: readonly Sum[], name: string, toLearn: string): Column<ChildReport>[] => [
    ...STANDINGS.map(
      (status): Column<ChildReport> => [`${name}: ${t(status)}`, (child) => factsBy(status, child, among)],
    ),
    [toLearn, (child) => stillLearning(child, among).map(showSum).join(' | ')],
  ];
  const ofSkill = (skill: Skill) =>
    (['tried', 'rightFirstTime'] as const).map(
      (count): Column<ChildReport> => [
        `${t('csv.recent', { skill: skillWords(skill) })}: ${t(count)}`,
        ({ knowledge }) => skillOf(knowledge, skill)[count],
      ],
    );
  const ofSamples = (skill: ReportedSkill) =>
    (['first', 'latest'] as const).flatMap((which) =>
      (['tried', 'rightFirstTime'] as const).map(
        (count): Column<ChildReport> => [
          `${t(`csv.${which}`, { skill: skillName(skill) })}: ${t(count)}`,
          ({ skills }) => skills[skill]?.[which]?.[count] ?? 0,
        ],
      ),
    );
  // Spreadsheets read these by position, so a new column goes at the end.
  return tableOf(byName(children), [
    [t('child'), ({ player }) => nameCell(player)],
    ...ofKinds(MAIN_KINDS),
    ...ofFacts(PRODUCTS, t('facts'), t('csv.learning')),
    ...ofKinds(KINDS_OF_SUM.slice(MAIN_KINDS.length)),
    ...ofFacts(DIVISIONS, t('divisions'), t('csv.learning.divisions')),
    ...SKILLS.flatMap(ofSkill),
    [t('csv.recalled'), (child) => paceOf(child).recalled.length],
    [t('csv.slow'), (child) => paceOf(child).slow.length],
    [
      t('csv.slow.facts'),
      (child) =>
        paceOf(child)
          .slow.map(({ fact }) => showSum(fact))
          .join(' | '),
    ],
    ...REPORTED_SKILLS.flatMap(ofSamples),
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

  return tableOf(tries, [
    [t('csv.lesson'), ({ lesson }) => lesson || ''],
    [t('csv.date'), ({ at }) => dateAndTimeCells(at)[0]],
    [t('csv.time'), ({ at }) => dateAndTimeCells(at)[1]],
    [t('child'), ({ name }) => name],
    [t('csv.operation'), ({ sum }) => t(KIND_OF[sum.op])],
    [t('csv.sum'), ({ sum }) => showSum(sum)],
    [t('csv.answer'), ({ sum }) => answerTo(sum)],
    [t('csv.typed'), ({ typed }) => typedCell(typed)],
    [t('csv.try'), ({ number }) => number],
    [t('csv.right'), (answer) => Number(isRight(answer))],
    [t('rightFirstTime'), (answer) => Number(answer.first && isRightFirstTime(answer))],
    [t('hints'), ({ hints }) => hints],
    [t('csv.help'), ({ help }) => t(`csv.help.${help}`)],
    [t('csv.slip'), ({ slip }) => (slip ? t(`slip.${slip.kind}`) : '')],
    [t('csv.seconds'), ({ seconds }) => seconds ?? ''],
  ]);
}
