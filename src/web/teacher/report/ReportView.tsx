import { signal } from '@preact/signals';
import { clsx } from 'clsx';
import type { ComponentProps } from 'preact';
import { DAY_MS } from '../../../arithmetic/fields.ts';
import type { OpenClass, Period } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { byName, common } from '../../messages/common.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { fileWords } from '../../ui/Share.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { classTitle } from '../class/words.ts';
import { LoadFailed } from '../LoadFailed.tsx';
import { Private } from '../Private.tsx';
import { Children } from './Children.tsx';
import { ClassGrid } from './ClassGrid.tsx';
import { Downloads } from './Downloads.tsx';
import { Improving } from './Improving.tsx';
import { NextWeek } from './NextWeek.tsx';
import { ParentSheet } from './ParentSheet.tsx';
import css from './report.module.css';
import { SkillTable } from './SkillTable.tsx';
import { Slips } from './Slips.tsx';
import type { Reporting } from './use-report.ts';
import { wordPeriod } from './use-report.ts';
import { t } from './words.ts';

interface Props {
  open: OpenClass;
  reporting: Reporting;
}

/** A teacher who comes back from a child's page finds the table as they left it. */
const areCountsOpen = signal(false);

/** The report of a class, wherever its records are kept. */
export function ReportView({ open, reporting }: Props) {
  const { value, stage, again } = reporting;
  if (!value) return <Unmade {...reporting} />;
  const { report } = value;
  const pupils = report.children.filter(({ removed }) => !removed);

  return (
    <Stack gap={4} class={clsx(css.report, css.pages)}>
      <LoadFailed {...reporting} />
      <NextWeek pupils={pupils} of={open} />
      <SkillTable pupils={pupils} />
      <Grid column="24rem" gap={4} class={css.halves}>
        <Improving pupils={pupils} />
        <Panel as="section" data-screen-only>
          <h2>{t('take')}</h2>
          <Row gap={2}>
            <Button onClick={() => print()}>{t('print')}</Button>
            <LinkButton href={addressOf(open, 'sheets')}>{t('print.all')}</LinkButton>
            <Button onClick={again}>{stage === 'loading' ? common('loading') : t('update')}</Button>
          </Row>
          <Soft>{t('take.period')}</Soft>
          <Row gap={2}>
            <ChoosePeriod open={open} reporting={reporting} />
            <Downloads {...value} fileName={fileNameOf(open, value.period)} onOutdated={again} />
          </Row>
        </Panel>
      </Grid>
      <details
        class={css.counts}
        open={areCountsOpen.value}
        onToggle={({ currentTarget }) => (areCountsOpen.value = currentTarget.open)}
      >
        <summary data-screen-only>{t('counts')}</summary>
        {areCountsOpen.value && <Counts report={report} period={value.words} of={open} />}
      </details>
    </Stack>
  );
}

function Counts({ report, period, of }: ComponentProps<typeof Children>) {
  return (
    <Stack gap={4} class={css.pages}>
      <Children report={report} period={period} of={of} />
      <Grid column="24rem" gap={4} class={css.halves}>
        <ClassGrid report={report} />
        <Panel as="section">
          <h2>{t('slips')}</h2>
          <Slips slips={report.slips} among={report.children} />
          <Soft>{t('slips.guess')}</Soft>
        </Panel>
      </Grid>
    </Stack>
  );
}

/** A sheet for every child's parents. */
export function AllSheets({ open, reporting }: Props) {
  const { value } = reporting;
  if (!value) return <Unmade {...reporting} />;
  return (
    <Stack gap={4} class={clsx(css.report, css.pages)}>
      <Row gap={2} data-screen-only>
        <LinkButton href={addressOf(open, 'report')}>{t('back')}</LinkButton>
        <Button onClick={() => print()}>{t('print')}</Button>
      </Row>
      {byName(value.report.children.filter(({ removed }) => !removed)).map((child) => (
        <ParentSheet key={child.player.id} child={child} />
      ))}
    </Stack>
  );
}

function Unmade(reporting: Reporting) {
  return (
    <Private>
      {reporting.stage === 'failed' ? <LoadFailed {...reporting} /> : <Loading>{t('working')}</Loading>}
    </Private>
  );
}

function ChoosePeriod({ open, reporting: { value, period, choose } }: Props) {
  const weeks = new Set(value?.report.children.flatMap((child) => child.weeks.map(({ week }) => week)));
  if (period.week !== undefined) weeks.add(period.week);
  const periods: Period[] = [
    {},
    ...[...open.lessons].reverse().map(({ number }) => ({ lesson: number })),
    ...[...weeks].sort((a, b) => b - a).map((week) => ({ week })),
  ];
  const idOf = ({ lesson, week }: Period) => (week === undefined ? `${lesson ?? 'all'}` : `week-${week}`);
  return (
    <Select
      aria-label={t('which')}
      options={periods}
      value={period}
      label={(each) => wordPeriod(each, open)}
      idOf={idOf}
      onChange={choose}
    />
  );
}

function fileNameOf(open: OpenClass, { lesson, week }: Period): string {
  const start = open.keeper === 'server' ? open.id : fileWords(classTitle(open));
  if (week !== undefined) return `${start}-${new Date(week * DAY_MS).toISOString().slice(0, 10)}`;
  return `${start}-${lesson ? t('file.lesson', { number: lesson }) : t('file.all')}`;
}
