import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Report } from '../../../learning/report.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { byName } from '../../messages/common.ts';
import { Select } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { ChildButton } from './names.tsx';
import css from './report.module.css';
import { factsBy, KINDS_OF_SUM, STANDINGS, screenRow, together, writeScore } from './scores.ts';
import { t } from './words.ts';

const ORDERS = ['name', 'need'] as const;

interface Props {
  report: Report;
  period?: string;
  of: ClassEntry;
  /** The controls above the table. */
  children: ComponentChildren;
}

/** The table of every child. "Download CSV" holds the same numbers. */
export function Children({ report, period, of, children: controls }: Props) {
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('name');
  const rows = byName(report.children);
  if (order === 'need') rows.sort((a, b) => factsBy('learning', b) - factsBy('learning', a));
  const classScores = KINDS_OF_SUM.map((op) =>
    t(`summary.${op}`, { score: writeScore(together(rows.map((child) => child[op]))) }),
  );
  const columns = [...STANDINGS, ...KINDS_OF_SUM.flatMap(() => ['rightFirstTime', 'hints', 'wrongAnswers'] as const)];

  return (
    <Panel as="section" class={css.children}>
      <h2>{t('children')}</h2>
      <Row gap={2} data-screen-only>
        <Select
          aria-label={t('order')}
          options={ORDERS}
          value={order}
          label={(each) => t(`order.${each}`)}
          onChange={setOrder}
        />
        {controls}
      </Row>
      <p>
        {period && <b>{`${period}. `}</b>}
        {classScores.join(' ')}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus */}
      <section class={css.scrolling} aria-label={t('children')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {t('child')}
              </th>
              {(['facts', ...KINDS_OF_SUM] as const).map((group) => (
                <th key={group} colSpan={3}>
                  {t(group)}
                </th>
              ))}
            </tr>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col">
                  {t(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((child) => (
              <tr key={child.player.id}>
                <th scope="row">
                  <ChildButton child={child} of={of} />
                  {child.removed && <Tag>{t('removed')}</Tag>}
                </th>
                {screenRow(child).map(({ text, aside }, index) => (
                  <td key={index}>
                    {text}
                    {aside && <small data-screen-only>{t('latest', { wrong: aside })}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Soft>{`${t('notes.facts')} ${t('notes.sums')}`}</Soft>
    </Panel>
  );
}
