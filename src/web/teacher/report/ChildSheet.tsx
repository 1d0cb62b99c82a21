import { clsx } from 'clsx';
import type { ComponentChildren } from 'preact';
import { RECALL_SECONDS } from '../../../learning/evidence.ts';
import { paceOf, stillLearning } from '../../../learning/growth.ts';
import { PRACTICE_LENGTH } from '../../../learning/next-facts.ts';
import { type ChildReport, KINDS_OF_SUM } from '../../../learning/report.ts';
import { showSum } from '../../messages/numbers.ts';
import { FactChips, FactGrid } from '../../practice/FactGrid.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { HomeworkLink } from './HomeworkLink.tsx';
import { ParentSheet } from './ParentSheet.tsx';
import css from './report.module.css';
import { SkillTable } from './SkillTable.tsx';
import { Slips } from './Slips.tsx';
import { hasDivided, writeWrong } from './scores.ts';
import { WeekGraph } from './WeekGraph.tsx';
import { t } from './words.ts';

interface Props {
  child: ChildReport;
  period?: string;
  classId: string;
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Stack gap={2}>
      <h3>{title}</h3>
      {children}
    </Stack>
  );
}

/** What is for the teacher's screen only, and among it the parent's sheet, which is all that prints. */
export function ChildRecord({ child, period, classId }: Props) {
  return (
    <Stack gap={4} class={clsx(css.report, css.pages)}>
      <Stack gap={4} data-screen-only>
        <SkillTable pupils={[child]} alone />
        <Grid column="max(22rem, 40%)" gap={4}>
          <Panel as="section" gap={4}>
            <Part title={t('child.learning')}>
              <Learning child={child} classId={classId} />
            </Part>
            <Pace child={child} />
          </Panel>
          <Panel as="section" gap={4}>
            <Part title={t('weeks')}>
              <WeekGraph weeks={child.weeks} />
            </Part>
            <Part title={t('child.slips')}>
              <Slips slips={child.slips} />
              {period && <Soft class={css.note}>{t('child.period', { period })}</Soft>}
            </Part>
          </Panel>
        </Grid>
        <h2>{t('sheet')}</h2>
      </Stack>
      <ParentSheet child={child} />
      {hasDivided(child) && (
        <Panel as="section" data-screen-only>
          <h2>{t('divisions')}</h2>
          <FactGrid knowledge={child.knowledge} op="divide" />
        </Panel>
      )}
      <WrongAnswers child={child} />
    </Stack>
  );
}

function Learning({ child, classId }: Props) {
  const facts = stillLearning(child);
  if (facts.length === 0) return <p>{t('child.learning.none')}</p>;
  return (
    <>
      <FactChips facts={facts} knowledge={child.knowledge} />
      <HomeworkLink classId={classId} facts={facts.slice(0, PRACTICE_LENGTH)} />
    </>
  );
}

/** Each slow fact has its own times beside it, so that one slow answer looks like one. */
function Pace({ child }: { child: ChildReport }) {
  const { slow, recalled } = paceOf(child);
  const timed = slow.length + recalled.length;
  return (
    <Part title={t('slow')}>
      <p>{t('child.pace', { timed, recalled: recalled.length, slow: slow.length, seconds: RECALL_SECONDS })}</p>
      <Row as="ul" gap={2}>
        {slow.map(({ fact, times }) => (
          <li key={showSum(fact)}>
            <Tag>{t('child.pace.fact', { fact: showSum(fact), times: times.join(', ') })}</Tag>
          </li>
        ))}
      </Row>
    </Part>
  );
}

/** For the teacher: just what was typed, latest first. */
function WrongAnswers({ child }: { child: ChildReport }) {
  const kinds = KINDS_OF_SUM.filter((op) => child[op].wrongAnswers > 0);
  if (kinds.length === 0) return null;
  return (
    <Panel as="section" data-screen-only>
      <h2>{t('latestWrong')}</h2>
      {kinds.map((op) => (
        <Part key={op} title={t(op)}>
          <Row as="ul" gap={2}>
            {[...child[op].latestWrong].reverse().map((wrong, index) => (
              <li key={index}>
                <Tag>{writeWrong(wrong)}</Tag>
              </li>
            ))}
          </Row>
        </Part>
      ))}
    </Panel>
  );
}
