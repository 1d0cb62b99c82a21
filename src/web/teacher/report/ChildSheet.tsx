import { clsx } from 'clsx';
import type { ComponentChildren } from 'preact';
import { DIVISIONS, PRODUCTS } from '../../../arithmetic/facts.ts';
import { practiseNext } from '../../../learning/growth.ts';
import { dayOf, progressIn } from '../../../learning/knowledge.ts';
import { PRACTICE_LENGTH } from '../../../learning/next-facts.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { KINDS_OF_SUM } from '../../../learning/report.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { listOf, writeDate } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { showEquation } from '../../messages/numbers.ts';
import { FactChips, FactGrid } from '../../practice/FactGrid.tsx';
import { Skills } from '../../practice/Skills.tsx';
import { t as skillWords } from '../../practice/words.ts';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import { HomeworkLink } from './HomeworkLink.tsx';
import css from './report.module.css';
import { Slips } from './Slips.tsx';
import { factsBy, hasDivided, kindsTriedBy, skillsTriedBy, writeScore, writeWrong } from './scores.ts';
import { WeekGraph } from './WeekGraph.tsx';
import { t } from './words.ts';

interface Props {
  child: ChildReport;
  period?: string;
  classId: string;
}

/** One sheet of paper for a parent. It says nothing of any other child. */
export function ChildSheet({ child, period, classId }: Props) {
  const { player, knowledge } = child;
  const next = practiseNext(child, dayOf(Date.now(), new Date().getTimezoneOffset())).slice(0, PRACTICE_LENGTH);
  const knows = { known: factsBy('known', child), nearly: factsBy('nearly', child), all: PRODUCTS.length };
  const skills = skillsTriedBy([child]);

  return (
    <Panel as="section" gap={4} class={css.sheet}>
      <Row>
        <Animal animal={player.animal} />
        <Stack gap={1} class={css.title}>
          <h2>
            <Verbatim>{nameOf(player)}</Verbatim>
          </h2>
          <p>{t('child.knows', knows)}</p>
          {child.tables.length > 0 && (
            <p>
              {t('child.tables', {
                tables: listOf(child.tables.map(String)),
                ...progressIn(PRODUCTS, knowledge, child.tables),
              })}
            </p>
          )}
          {hasDivided(child) && <p>{t('child.divisions', progressIn(DIVISIONS, knowledge))}</p>}
        </Stack>
        <div>
          <Logo />
          <Soft>{writeDate(Date.now())}</Soft>
        </div>
      </Row>
      <Grid column="max(22rem, 40%)" gap={5} class={css.halves}>
        <Part title={t('child.grid')}>
          <FactGrid knowledge={knowledge} />
          <Soft>{t('notes.facts')}</Soft>
        </Part>
        <Stack gap={5}>
          <Part title={t('child.next')}>
            <FactChips facts={next} knowledge={knowledge} write={showEquation} />
            <Soft>{t(next.length > 0 ? 'child.next.how' : 'child.next.none')}</Soft>
            <HomeworkLink classId={classId} facts={next} />
          </Part>
          <Part title={t('weeks')}>
            <WeekGraph weeks={child.weeks} />
          </Part>
          <Part title={t('rightFirstTime')}>
            {kindsTriedBy([child]).map((op) => (
              <p key={op}>{`${t(op)}: ${writeScore(child[op])}`}</p>
            ))}
          </Part>
        </Stack>
        <Part title={t('child.slips')}>
          <Slips slips={child.slips} />
        </Part>
        {skills.length > 0 && (
          <Part title={skillWords('title')}>
            <Skills knowledge={knowledge} skills={skills} />
          </Part>
        )}
      </Grid>
      {period && <Soft>{t('child.period', { period })}</Soft>}
    </Panel>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Stack gap={2}>
      <h3>{title}</h3>
      {children}
    </Stack>
  );
}

/** A child's sheet, and under it what is for the teacher's screen only. */
export function ChildRecord(props: Props) {
  return (
    <Stack gap={4} class={clsx(css.report, css.pages)}>
      <ChildSheet {...props} />
      {hasDivided(props.child) && (
        <Panel as="section" data-screen-only>
          <h2>{t('divisions')}</h2>
          <FactGrid knowledge={props.child.knowledge} op="divide" />
        </Panel>
      )}
      <WrongAnswers child={props.child} />
    </Stack>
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
