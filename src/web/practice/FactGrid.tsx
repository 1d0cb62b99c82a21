import { type ComponentChildren, Fragment } from 'preact';
import { TABLES, timesTable } from '../../arithmetic/facts.ts';
import { answerTo, type Sum, writeSum } from '../../arithmetic/sum.ts';
import { type Knowledge, STATUSES, type Status, statusOf } from '../../learning/knowledge.ts';
import { t } from '../board/players/words.ts';
import { Row } from '../ui/Layout.tsx';
import { Verbatim, VisuallyHidden, visuallyHidden } from '../ui/Text.tsx';
import css from './facts.module.css';

/** The times tables, with where one child stands with each fact, and a key. */
export function FactGrid({ knowledge }: { knowledge: Knowledge }) {
  return (
    <>
      <TimesGrid
        caption={t('grid.caption')}
        square={(fact) => <Square fact={fact} status={statusOf(knowledge, fact)} />}
      />
      <Row as="ul" gap={2} class={css.chips}>
        {[...STATUSES].reverse().map((status) => (
          <li key={status} data-status={status}>
            <StatusSign status={status} />
            {t(status)}
          </li>
        ))}
      </Row>
    </>
  );
}

/** `square` draws the cell of one product. */
export function TimesGrid({ caption, square }: { caption: string; square(fact: Sum): ComponentChildren }) {
  return (
    <table class={css.grid}>
      <caption class={visuallyHidden}>{caption}</caption>
      <thead>
        <tr>
          {['×', ...TABLES].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TABLES.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {timesTable(row).map((fact) => (
              <Fragment key={fact.right}>{square(fact)}</Fragment>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Square({ fact, status }: { fact: Sum; status: Status }) {
  return (
    <td data-status={status}>
      {status !== 'new' && (
        <span role="img" aria-label={`${writeSum(fact)}: ${t(status)}`}>
          <StatusSign status={status} />
          {answerTo(fact)}
        </span>
      )}
    </td>
  );
}

interface ChipsProps {
  facts: readonly Sum[];
  knowledge: Knowledge;
  write?(fact: Sum): string;
}

/** A few facts, each marked as it is in the grid. */
export function FactChips({ facts, knowledge, write = writeSum }: ChipsProps) {
  return (
    <Row as="ul" gap={2} class={css.chips}>
      {facts.map((fact) => {
        const status = statusOf(knowledge, fact);
        // An addition is followed only once it has been missed.
        const marked = status !== 'new' || fact.op === 'multiply';
        return (
          <li key={writeSum(fact)} data-status={status}>
            <StatusSign status={status} />
            <Verbatim>{write(fact)}</Verbatim>
            {marked && <VisuallyHidden>{`: ${t(status)}`}</VisuallyHidden>}
          </li>
        );
      })}
    </Row>
  );
}

// Drawn, because the game's typeface has neither shape.
const STAR = 'M10 1l2.7 5.8l6.3.8l-4.6 4.4l1.2 6.3l-5.6-3.1l-5.6 3.1l1.2-6.3l-4.6-4.4l6.3-.8z';
const HALF_STAR = 'M10 1v14.2l-5.6 3.1l1.2-6.3l-4.6-4.4l6.3-.8z';
const ARROW = 'M16.5 12a6.8 6.8 0 1 1-1.5-6.5M16.5 2v5h-5';

export function StatusSign({ status }: { status: Status }) {
  if (status === 'new') return null;
  return (
    <svg
      width="1.1em"
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      stroke-width="1.6"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {status !== 'learning' && <path d={status === 'known' ? STAR : HALF_STAR} fill="var(--gold)" stroke="none" />}
      <path d={status === 'learning' ? ARROW : STAR} />
    </svg>
  );
}
