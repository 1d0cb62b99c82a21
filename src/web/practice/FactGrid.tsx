import { type ComponentChildren, Fragment } from 'preact';
import {
  DIVISIONS,
  divisionsBy,
  factKey,
  isFactKey,
  isInTables,
  PRODUCTS,
  TABLES,
  timesTable,
} from '../../arithmetic/facts.ts';
import { answerTo, type Sum } from '../../arithmetic/sum.ts';
import { type Knowledge, STATUSES, type Status, statusOf } from '../../learning/knowledge.ts';
import { t } from '../board/players/words.ts';
import { showSum } from '../messages/numbers.ts';
import { Row } from '../ui/Layout.tsx';
import { Verbatim, VisuallyHidden, visuallyHidden } from '../ui/Text.tsx';
import css from './facts.module.css';
import { t as skillWords } from './words.ts';

interface GridProps {
  knowledge: Knowledge;
  op?: GridOperation;
  /** Facts outside these are faint until they have been tried. */
  tables?: readonly number[];
}

/** The times tables or their divisions, with where one child stands with each fact, and a key. */
export function FactGrid({ knowledge, op = 'multiply', tables }: GridProps) {
  return (
    <>
      <TimesGrid
        op={op}
        caption={op === 'multiply' ? t('grid.caption') : skillWords('divisions.caption')}
        square={(fact) => <Square fact={fact} status={statusOf(knowledge, fact)} chosen={isInTables(fact, tables)} />}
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

/** A row of the grid of divisions divides by one number, and a column has one answer. */
export const GRIDS = {
  multiply: { facts: PRODUCTS, row: timesTable },
  divide: { facts: DIVISIONS, row: divisionsBy },
};
export const GRID_OPERATIONS = ['multiply', 'divide'] as const;
export type GridOperation = (typeof GRID_OPERATIONS)[number];

interface TimesProps {
  op: GridOperation;
  caption: string;
  /** Draws the cell of one fact. */
  square(fact: Sum): ComponentChildren;
}

export function TimesGrid({ op, caption, square }: TimesProps) {
  return (
    <table class={css.grid}>
      <caption class={visuallyHidden}>{caption}</caption>
      <thead>
        <tr>
          {[op === 'multiply' ? '×' : '=', ...TABLES].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TABLES.map((row) => (
          <tr key={row}>
            <th scope="row">{op === 'multiply' ? row : `÷${row}`}</th>
            {GRIDS[op].row(row).map((fact) => (
              <Fragment key={factKey(fact)}>{square(fact)}</Fragment>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Square({ fact, status, chosen }: { fact: Sum; status: Status; chosen: boolean }) {
  return (
    <td data-status={status} class={chosen || status !== 'new' ? undefined : css.unchosen}>
      {status !== 'new' && (
        <span role="img" aria-label={`${showSum(fact)}: ${t(status)}`}>
          <StatusSign status={status} />
          {fact.op === 'divide' ? fact.left : answerTo(fact)}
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
export function FactChips({ facts, knowledge, write = showSum }: ChipsProps) {
  return (
    <Row as="ul" gap={2} class={css.chips}>
      {facts.map((fact) => {
        const status = statusOf(knowledge, fact);
        // Any other sum is followed only once it has been missed.
        const marked = status !== 'new' || isFactKey(factKey(fact));
        return (
          <li key={showSum(fact)} data-status={status}>
            <StatusSign status={status} />
            <Verbatim>{write(fact)}</Verbatim>
            {marked && <VisuallyHidden>{`: ${t(status)}`}</VisuallyHidden>}
          </li>
        );
      })}
    </Row>
  );
}

// A star is for beating an island's animal, so a fact has a coin that fills, and is then ticked.
const HALF_COIN = 'M10 1.5a8.5 8.5 0 0 0 0 17z';
const TICK = 'M6 10.3l2.8 2.9l5.2-6';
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
      {status === 'learning' && <path d={ARROW} />}
      {status === 'nearly' && <path d={HALF_COIN} fill="var(--gold)" stroke="none" />}
      {status !== 'learning' && <circle cx="10" cy="10" r="8.5" fill={status === 'known' ? 'var(--gold)' : 'none'} />}
      {status === 'known' && <path d={TICK} stroke="#1f2a48" stroke-width="2.2" />}
    </svg>
  );
}
