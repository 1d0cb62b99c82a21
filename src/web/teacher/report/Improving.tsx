import { classByWeek, trendOf } from '../../../learning/growth.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './report.module.css';
import { WeekGraph, writeDay } from './WeekGraph.tsx';
import { t } from './words.ts';

export function Improving({ pupils }: { pupils: readonly ChildReport[] }) {
  const trend = trendOf(pupils);
  const change = Math.round(Math.abs(trend?.change ?? 0) * 10) / 10;
  return (
    <Panel as="section" gap={2}>
      <h2>{t('trend')}</h2>
      <Stack gap={1}>
        <p class={css.figure}>{trend ? t(`trend.${trend.direction}`, { change }) : t('trend.early')}</p>
        {trend && <p>{t('trend.since', { ...trend, date: writeDay(trend.since) })}</p>}
      </Stack>
      <WeekGraph weeks={classByWeek(pupils)} />
      {trend && <Soft class={css.note}>{t('trend.note')}</Soft>}
    </Panel>
  );
}
