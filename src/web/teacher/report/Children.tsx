import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import { DIVISIONS, FACTS } from '../../../arithmetic/facts.ts';
import { skillOf } from '../../../learning/progress.ts';
import type { ChildReport, Report } from '../../../learning/report.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { t as skillWords } from '../../practice/words.ts';
import { Select } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import { ChildButton } from './names.tsx';
import css from './report.module.css';
import {
  factsBy,
  hasDivided,
  kindsTriedBy,
  MAIN_KINDS,
  STANDINGS,
  screenRow,
  skillsTriedBy,
  together,
  writeScore,
} from './scores.ts';
import { t } from './words.ts';

const ORDERS = ['name', 'need'] as const;

interface Props {
  report: Report;
  period?: string;
  of: ClassEntry;
}

/** The table of every child. "Download CSV" holds the same numbers. */
export function Children({ report, period, of }: Props) {
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('name');
  const rows = byName(report.children);
  if (order === 'need') rows.sort((a, b) => factsBy('learning', b, FACTS) - factsBy('learning', a, FACTS));
  const classScores = kindsTriedBy(rows).map((op) =>
    t(`summary.${op}`, { score: writeScore(together(rows.map((child) => child[op]))) }),
  );
  const columns = [...STANDINGS, ...MAIN_KINDS.flatMap(() => ['rightFirstTime', 'hints', 'wrongAnswers'] as const)];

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
              {(['facts', ...MAIN_KINDS] as const).map((group) => (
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
      <DivisionsAndSkills rows={rows} />
    </Panel>
  );
}

/** A class that only multiplies and adds has no need of it. */
function DivisionsAndSkills({ rows }: { rows: readonly ChildReport[] }) {
  const skills = skillsTriedBy(rows);
  const standings = rows.some(hasDivided) ? STANDINGS : [];
  if (standings.length === 0 && skills.every((skill) => skill === 'add')) return null;
  return (
    <>
      <h3>{t('skills')}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus */}
      <section class={clsx(css.scrolling, css.skills)} aria-label={t('skills')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('child')}</th>
              {standings.map((status) => (
                <th key={status} scope="col">{`${t('divisions')}: ${t(status)}`}</th>
              ))}
              {skills.map((skill) => (
                <th key={skill} scope="col">
                  {skillWords(skill)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((child) => (
              <tr key={child.player.id}>
                <th scope="row">
                  <Verbatim>{nameOf(child.player)}</Verbatim>
                </th>
                {standings.map((status) => (
                  <td key={status}>{factsBy(status, child, DIVISIONS)}</td>
                ))}
                {skills.map((skill) => {
                  const { status, ...score } = skillOf(child.knowledge, skill);
                  return (
                    <td key={skill}>
                      {writeScore(score)}
                      {status !== 'new' && <small>{t(status)}</small>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Soft>{t('notes.skills')}</Soft>
    </>
  );
}
