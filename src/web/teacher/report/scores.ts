import { DIVISIONS, factKey, PRODUCTS } from '../../../arithmetic/facts.ts';
import type { ReportedSkill } from '../../../learning/evidence.ts';
import { stillLearning } from '../../../learning/growth.ts';
import type { Skill } from '../../../learning/knowledge.ts';
import { factsThatAre, SKILLS } from '../../../learning/knowledge.ts';
import type { ChildReport, KindOfSum, Score, SumsReport } from '../../../learning/report.ts';
import { KINDS_OF_SUM } from '../../../learning/report.ts';
import { showSum } from '../../messages/numbers.ts';
import { t as skillWords } from '../../practice/words.ts';
import { t } from './words.ts';

// Below this, one answer moves a percentage by more than five points, and it would claim more than is known.
export const FEWEST_FOR_A_PERCENTAGE = 20;

/** "4 of 5", or "18 of 24 (75%)" */
export function writeScore({ tried, rightFirstTime }: Score): string {
  if (tried === 0) return '–';
  const values = { right: rightFirstTime, tried, percent: rightFirstTime / tried };
  return t(tried < FEWEST_FOR_A_PERCENTAGE ? 'score' : 'score.percent', values);
}

export function together(scores: readonly Score[]): Score {
  return scores.reduce(
    (all, { tried, rightFirstTime }) => ({
      tried: all.tried + tried,
      rightFirstTime: all.rightFirstTime + rightFirstTime,
    }),
    { tried: 0, rightFirstTime: 0 },
  );
}

/** The two that every game asks. They are always shown, and the other kinds once somebody has tried them. */
export const MAIN_KINDS = ['multiply', 'add'] as const;

export function kindsTriedBy(children: readonly ChildReport[]): KindOfSum[] {
  return KINDS_OF_SUM.filter(
    (kind, place) => place < MAIN_KINDS.length || children.some((child) => child[kind].tried > 0),
  );
}

export function hasDivided({ knowledge }: ChildReport): boolean {
  return DIVISIONS.some((fact) => knowledge[factKey(fact)]);
}

export function skillsTriedBy(children: readonly ChildReport[]): Skill[] {
  return SKILLS.filter((skill) => children.some(({ knowledge }) => knowledge[skill]));
}

export function skillName(skill: ReportedSkill): string {
  return skill === 'tables' ? t('child.grid') : skill === 'division' ? t('divide') : skillWords(skill);
}

export const STANDINGS = ['known', 'nearly', 'learning'] as const;

export function factsBy(status: (typeof STANDINGS)[number], child: ChildReport, among = PRODUCTS): number {
  return (status === 'learning' ? stillLearning(child, among) : factsThatAre(status, child.knowledge, among)).length;
}

/** "7 × 8 → 48" */
export function writeWrong({ sum, typed }: SumsReport['latestWrong'][number]): string {
  return `${showSum(sum)} → ${typed}`;
}

/** A child's cells in the table of the class. */
export function screenRow(child: ChildReport): { text: string; aside?: string }[] {
  return [
    ...STANDINGS.map((status) => ({ text: `${factsBy(status, child)}` })),
    ...MAIN_KINDS.flatMap((op) => {
      const { hints, wrongAnswers, latestWrong } = child[op];
      const aside = latestWrong.slice(-1).map(writeWrong)[0];
      return [{ text: writeScore(child[op]) }, { text: `${hints}` }, { text: `${wrongAnswers}`, aside }];
    }),
  ];
}
