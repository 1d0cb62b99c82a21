import { PRODUCTS } from '../../../arithmetic/facts.ts';
import { DAY_MS } from '../../../arithmetic/fields.ts';
import type { Day } from '../../../learning/knowledge.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { writeDate } from '../../messages/catalogue.ts';
import { Soft } from '../../ui/Text.tsx';
import css from './report.module.css';
import { t } from './words.ts';

const PLOT = { left: 26, right: 334, top: 10, bottom: 130 };

/** "4 Mar" */
export function writeDay(day: Day): string {
  return writeDate(day * DAY_MS, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

/** Products known against time. The scale is always all of them, so that a small rise looks small. */
export function WeekGraph({ weeks }: Pick<ChildReport, 'weeks'>) {
  const [first, last] = [weeks[0], weeks.at(-1)];
  if (!first || !last || first === last) return <Soft>{t('trend.early.why')}</Soft>;
  const x = (week: Day) => PLOT.left + ((PLOT.right - PLOT.left) * (week - first.week)) / (last.week - first.week);
  const y = (known: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * known) / PRODUCTS.length;
  const points = weeks.map(({ week, known }) => `${x(week)},${y(known)}`).join(' ');
  const spoken = weeks.map(({ week, known }) => `${writeDay(week)}: ${Math.round(known)}`).join(', ');

  return (
    <svg class={css.graph} viewBox="0 0 360 152" role="img" aria-label={`${t('weeks')}. ${spoken}`}>
      <polygon points={`${PLOT.left},${PLOT.bottom} ${points} ${PLOT.right},${PLOT.bottom}`} fill="var(--shallows)" />
      {[0, PRODUCTS.length / 2, PRODUCTS.length].map((known) => (
        <g key={known}>
          <path d={`M${PLOT.left} ${y(known)}H${PLOT.right}`} stroke="var(--line)" stroke-width="0.5" />
          <text x={PLOT.left - 7} y={y(known) + 4} text-anchor="end">
            {known}
          </text>
        </g>
      ))}
      <polyline points={points} fill="none" stroke="currentColor" stroke-width="2" />
      {weeks.map(({ week, known }) => (
        <circle key={week} cx={x(week)} cy={y(known)} r="2.5" />
      ))}
      <text x={PLOT.right + 6} y={y(last.known) + 4} font-weight="700">
        {Math.round(last.known)}
      </text>
      <text x={PLOT.left} y="148">
        {writeDay(first.week)}
      </text>
      <text x={PLOT.right} y="148" text-anchor="end">
        {writeDay(last.week)}
      </text>
    </svg>
  );
}
