import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { writeSum } from '../../../../arithmetic/sum.ts';
import { type ChildReport, missed, type Report, type SumsReport } from '../../../../classroom/report.ts';
import { MARKS } from '../../../../coach/review.ts';
import { byName } from '../../../messages/common.ts';
import { Choices } from '../../../ui/Choices.tsx';
import { Named } from '../Named.tsx';
import { Scrolling } from './Scrolling.tsx';
import { KINDS_OF_SUM, together, writeScore } from './scores.ts';
import { t } from './words.ts';

const ORDERS = ['name', 'need'] as const;
const SUMS_SHOWN_AT_FIRST = 4;

export function Children({ children, marked }: Report & { marked: boolean }) {
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('name');
  const missedBy = ({ multiply, add }: ChildReport) => missed(together([multiply, add]));
  const rows = order === 'name' ? byName(children) : byName(children).sort((a, b) => missedBy(b) - missedBy(a));

  return (
    <section class="panel stack report-children">
      <div class="teach-bar">
        <h2>{t('children')}</h2>
        <Choices
          legend={t('order')}
          options={ORDERS}
          value={order}
          label={(by) => t(`order.${by}`)}
          onChange={(by) => setOrder(by)}
        />
      </div>
      <Scrolling label={t('children')}>
        <table>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {t('child')}
              </th>
              {[...KINDS_OF_SUM, 'choices' as const].map((group) => (
                <th key={group} colSpan={3} class="first">
                  {t(group)}
                </th>
              ))}
            </tr>
            <tr>
              {KINDS_OF_SUM.map((op) => (
                <Fragment key={op}>
                  <th scope="col" class="first">
                    {t('rightFirstTime')}
                  </th>
                  <th scope="col">{t('hints')}</th>
                  <th scope="col">{t('wrongAnswers')}</th>
                </Fragment>
              ))}
              {MARKS.map((mark) => (
                <th key={mark} scope="col" class={mark === 'good' ? 'first' : undefined}>
                  {t(`mark.${mark}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((child) => (
              <Row key={child.player.id} child={child} marked={marked} />
            ))}
          </tbody>
        </table>
      </Scrolling>
      <p class="soft">{t('children.notes')}</p>
    </section>
  );
}

function Row({ child, marked }: { child: ChildReport; marked: boolean }) {
  return (
    <tr>
      <th scope="row">
        <Named player={child.player} />
      </th>
      {KINDS_OF_SUM.map((op) => (
        <Fragment key={op}>
          <td class="first report-score">{writeScore(child[op])}</td>
          <td>{child[op].hints}</td>
          <td>
            <WrongAnswers {...child[op]} />
          </td>
        </Fragment>
      ))}
      {MARKS.map((mark) => (
        <td key={mark} class={mark === 'good' ? 'first' : undefined}>
          {marked ? child.choices[mark] : '…'}
        </td>
      ))}
    </tr>
  );
}

/** A line for each sum, with the most often missed first. */
function WrongAnswers({ latestWrong, wrongAnswers }: SumsReport) {
  const [all, setAll] = useState(false);
  const typedFor = new Map<string, string[]>();
  for (const { sum, typed } of latestWrong)
    typedFor.set(writeSum(sum), [...(typedFor.get(writeSum(sum)) ?? []), typed]);
  const lines = [...typedFor].sort(([, a], [, b]) => b.length - a.length);
  const more = lines.length - SUMS_SHOWN_AT_FIRST;
  const older = wrongAnswers - latestWrong.length;

  return (
    <>
      <ul class="teach-list report-wrong">
        {lines.slice(0, all ? undefined : SUMS_SHOWN_AT_FIRST).map(([sum, typed]) => (
          <li key={sum}>
            <span>{sum} →</span> <b>{typed.join(', ')}</b>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <button type="button" class="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('fewer') : t('more', { count: more })}
        </button>
      )}
      {older > 0 && (all || more <= 0) && <p class="soft">{t('older', { count: older })}</p>}
    </>
  );
}
