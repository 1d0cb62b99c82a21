import { factKey } from '../../../arithmetic/facts.ts';
import { factsToTeach, measured } from '../../../learning/growth.ts';
import type { Report } from '../../../learning/report.ts';
import { GRID_OPERATIONS, TimesGrid } from '../../practice/FactGrid.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './report.module.css';
import { t } from './words.ts';

/** How many children are still learning each fact. A quarter of the class or more stands out. */
export function ClassGrid({ report: { children } }: { report: Report }) {
  const toTeach = factsToTeach(children);
  const counts = new Map(toTeach.map(({ fact, learners }) => [factKey(fact), learners.length]));
  const many = Math.max(2, measured(children).length / 4);
  return (
    <Panel as="section">
      <h2>{t('map')}</h2>
      {GRID_OPERATIONS.filter((op) => op === 'multiply' || toTeach.some(({ fact }) => fact.op === op)).map((op) => (
        <Stack key={op}>
          {op === 'divide' && <h3>{t('map.divisions')}</h3>}
          <TimesGrid
            op={op}
            caption={t(op === 'multiply' ? 'map' : 'map.divisions')}
            square={(fact) => {
              const count = counts.get(factKey(fact)) ?? 0;
              return <td class={count >= many ? css.many : css.few}>{count || ''}</td>;
            }}
          />
        </Stack>
      ))}
      <Soft>{t('map.key')}</Soft>
    </Panel>
  );
}
