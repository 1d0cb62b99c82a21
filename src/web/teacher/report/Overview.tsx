import { PRODUCTS } from '../../../arithmetic/facts.ts';
import { classByWeek, factsToTeach, measured, needingHelp, trendOf } from '../../../learning/growth.ts';
import type { Report } from '../../../learning/report.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { showSum } from '../../messages/numbers.ts';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import { HomeworkLink } from './HomeworkLink.tsx';
import { ChildButton, namesOf } from './names.tsx';
import css from './report.module.css';
import { factsBy } from './scores.ts';
import { WeekGraph, writeDay } from './WeekGraph.tsx';
import { t } from './words.ts';

// As many as can sit round one table with the teacher, or be taught in one lesson.
const LISTED = 6;
const FACTS_NAMED = 3;

const rounded = (number: number) => Math.round(number * 10) / 10;

export function WhoNeedsHelp({ report: { children }, of }: { report: Report; of: ClassEntry }) {
  const needing = needingHelp(children);
  const silent = children.filter(({ removed, knowledge }) => !removed && Object.keys(knowledge).length === 0);
  const anyone = measured(children).length > 0;
  return (
    <Panel as="section" gap={2}>
      <h2>{t('who')}</h2>
      {needing.length === 0 && <p>{t(silent.length < children.length ? 'who.none' : 'empty')}</p>}
      <ol class={css.lines}>
        {needing.slice(0, LISTED).map(({ child, facts, skills }) => (
          <li key={child.player.id}>
            <ChildButton child={child} of={of} />
            <div class={css.needs}>
              {facts.length > 0 && (
                <Tag gold>
                  {facts.length > FACTS_NAMED ? t('who.count', { count: facts.length }) : facts.map(showSum).join(', ')}
                </Tag>
              )}
              {skills.map(({ skill, ...counts }) => (
                <Tag key={skill} gold>
                  {t(`who.${skill}`, counts)}
                </Tag>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {needing.length > LISTED && <Soft>{t('who.most')}</Soft>}
      {anyone && silent.length > 0 && <Soft>{t('who.silent', { names: namesOf(silent) })}</Soft>}
    </Panel>
  );
}

export function WhichFacts({ report, classId }: { report: Report; classId: string }) {
  const facts = factsToTeach(report.children).slice(0, LISTED);
  return (
    <Panel as="section" gap={2}>
      <h2>{t('what')}</h2>
      {facts.length === 0 && <p>{t(measured(report.children).length > 0 ? 'what.none' : 'empty')}</p>}
      <ol class={css.lines}>
        {facts.map(({ fact, learners }) => (
          <li key={showSum(fact)}>
            <Verbatim class={css.figure}>{showSum(fact)}</Verbatim>
            <Soft>{namesOf(learners)}</Soft>
          </li>
        ))}
      </ol>
      <HomeworkLink classId={classId} facts={facts.map(({ fact }) => fact)} />
    </Panel>
  );
}

export function Improving({ report }: { report: Report }) {
  const children = measured(report.children);
  const trend = trendOf(children);
  const mean = (status: 'known' | 'nearly') =>
    rounded(children.reduce((sum, child) => sum + factsBy(status, child), 0) / children.length);
  return (
    <Panel as="section" gap={2}>
      <h2>{t('trend')}</h2>
      <Stack gap={1}>
        <p class={css.figure}>
          {trend ? t(`trend.${trend.direction}`, { change: rounded(Math.abs(trend.change)) }) : t('trend.early')}
        </p>
        {trend && <p>{t('trend.since', { ...trend, date: writeDay(trend.since) })}</p>}
      </Stack>
      <WeekGraph weeks={classByWeek(children)} />
      {children.length > 0 && (
        <Soft>{t('trend.now', { known: mean('known'), nearly: mean('nearly'), all: PRODUCTS.length })}</Soft>
      )}
    </Panel>
  );
}
