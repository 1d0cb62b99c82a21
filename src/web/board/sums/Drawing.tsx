import type { Picture } from '../../../arithmetic/hints.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import { answerTo } from '../../../arithmetic/sum.ts';
import { OPERATION } from '../../../rules/operations.ts';
import { listOf } from '../../messages/catalogue.ts';
import { showSum } from '../../messages/numbers.ts';
import css from './hint.module.css';
import { t } from './hint-words.ts';

type Drawn<Kind> = Extract<Picture, { kind: Kind }>;

/** A hint's picture. It shows the answer only once that has been `worked`. */
export function Drawing({ picture, worked }: { picture: Picture; worked: boolean }) {
  switch (picture.kind) {
    case 'array':
      return <DotArray {...picture} />;
    case 'jumps':
      return <NumberLine {...picture} worked={worked} />;
    case 'side-missing':
      return <SideMissing {...picture} worked={worked} />;
    case 'area':
      return <Area {...picture} />;
    case 'tenths':
      return <Tenths {...picture} />;
  }
}

const colourOf = (part: number) => (part % 2 === 0 ? css.first : css.second);
const LINE = { fill: 'none', stroke: 'currentColor', 'stroke-width': 3, 'stroke-linecap': 'round' } as const;
const DOT = 16;
const BAND_GAP = 10;

function DotArray({ rows, columns, parts, takeAway }: Drawn<'array'>) {
  const width = columns * DOT + 8;
  let top = 2;
  const bands = parts.map((part, index) => {
    const count = answerTo(part);
    const height = (count / (columns || 1)) * DOT + 8;
    // What is taken away lies over the last rows of the first band.
    const isTaken = takeAway && index > 0;
    const band = { part, count, height, isTaken, top: isTaken ? top - BAND_GAP - height : top };
    if (!isTaken) top += height + BAND_GAP;
    return band;
  });
  return (
    <svg
      viewBox={`-2 0 ${width + 110} ${Math.max(top - BAND_GAP + 2, 60)}`}
      role="img"
      aria-label={t('array.picture', { rows, columns })}
    >
      {bands.map(({ part, count, top, height, isTaken }, index) => (
        <g key={top} class={colourOf(index)} fill="currentColor" transform={`translate(0 ${top})`}>
          <rect
            width={width}
            height={height}
            rx="9"
            fill-opacity={isTaken ? 0.9 : 0.14}
            fill={isTaken ? 'var(--surface)' : undefined}
          />
          {isTaken && <rect {...LINE} width={width} height={height} rx="9" stroke-dasharray="6 6" />}
          {/* A line of no length with round ends is a dot, so one element draws them all. */}
          <path
            {...LINE}
            stroke-width={isTaken ? 4 : 11}
            d={Array.from(
              { length: count },
              (_, dot) => `M${12 + (dot % columns) * DOT} ${12 + Math.floor(dot / columns) * DOT}h0`,
            ).join('')}
          />
          <text x={width + 8} y={height / 2 + 7}>
            {`${isTaken ? '− ' : ''}${showSum(part)}`}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** The room that a number of three digits needs on the line. */
const LABEL = 48;

function NumberLine({ start, jumps, worked }: Drawn<'jumps'> & { worked: boolean }) {
  // Longer jumps look longer, but not to scale: a jump of 1 beside one of 90 still needs room for its label.
  const spare = (300 - jumps.length * LABEL) / jumps.reduce((all, { right }) => all + Math.sqrt(right), 0);
  const isBack = jumps[0]?.op === 'subtract';
  const way = isBack ? -1 : 1;
  const first = isBack ? 330 : 30;
  let x = first;
  const arcs = jumps.map((jump) => {
    const from = x;
    x += way * (LABEL + Math.sqrt(jump.right) * spare);
    return { jump, from, to: x };
  });
  return (
    <svg
      viewBox="0 0 360 104"
      text-anchor="middle"
      role="img"
      aria-label={t('jumps.picture', { start, count: jumps.length })}
    >
      <path {...LINE} d={`M6 68h348M${first} 61v14`} />
      <text x={first} y="98">
        {start}
      </text>
      {stopsOn(jumps).map((stop, index, { length }) => {
        const at = first + (way * 300 * (index + 1)) / (length + 1);
        return (
          <g key={stop}>
            <path d={`M${at} 63v10`} stroke="currentColor" stroke-width="2" />
            <text x={at} y="94" font-size="13">
              {stop}
            </text>
          </g>
        );
      })}
      {arcs.map(({ jump, from, to }, index) => (
        <g key={from} class={colourOf(index)} fill="currentColor">
          <path
            {...LINE}
            d={`M${from} 62C${from + 8 * way} 22 ${to - 8 * way} 22 ${to} 62m${-9 * way} -7l${9 * way} 7l${4 * way} -11`}
          />
          <path {...LINE} d={`M${to} 61v14`} />
          <text x={(from + to) / 2} y="22">{`${OPERATION[jump.op].sign}${jump.right}`}</text>
          <text x={to} y="98">
            {worked || index < arcs.length - 1 ? answerTo(jump) : '?'}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** One jump alone would only say the sum again, so the tens or ones that it passes are marked, to count along. */
function stopsOn([jump, another]: readonly Sum[]): number[] {
  if (!jump || another) return [];
  const step = [100, 10].find((size) => jump.right > size && jump.right % size === 0) ?? 1;
  const steps = jump.right / step;
  return Array.from({ length: steps <= 10 ? steps - 1 : 0 }, (_, done) =>
    answerTo({ ...jump, right: (done + 1) * step }),
  );
}

/** Only the rows are drawn, so that the other side has to be worked out and cannot be counted. */
function SideMissing({ rows, whole, worked }: Drawn<'side-missing'> & { worked: boolean }) {
  const lines = Array.from(
    { length: Math.min(rows, 12) - 1 },
    (_, row) => `M60 ${30 + ((row + 1) * 100) / Math.min(rows, 12)}h200`,
  );
  return (
    <svg viewBox="0 0 300 136" text-anchor="middle" role="img" aria-label={t('side.picture', { rows, whole })}>
      <g class={css.first} fill="currentColor">
        <rect {...LINE} x="60" y="30" width="200" height="100" rx="6" />
        <path d={lines.join('')} stroke="currentColor" opacity=".3" />
        <text x="34" y="87">
          {rows}
        </text>
      </g>
      <rect x="125" y="60" width="70" height="40" rx="9" fill="var(--surface)" />
      <text x="160" y="90" font-size="28" font-weight="700">
        {whole}
      </text>
      <text class={css.second} x="160" y="21" fill="currentColor" font-weight="700">
        {worked ? whole / rows : '?'}
      </text>
    </svg>
  );
}

/** Not to scale: the ones need room for their sum. */
function Area({ height, widths, parts }: Drawn<'area'>) {
  const spans = widths.length > 1 ? [190, 100] : [290];
  return (
    <svg
      viewBox="0 0 340 116"
      text-anchor="middle"
      role="img"
      aria-label={t('area.picture', { height, widths: listOf(widths.map(String)) })}
    >
      <text x="20" y="77">
        {height}
      </text>
      {parts.map((part, index) => {
        const width = spans[index] ?? 0;
        return (
          <g key={index} class={colourOf(index)} fill="currentColor" transform={`translate(${42 + index * 194} 0)`}>
            <text x={width / 2} y="20">
              {widths[index]}
            </text>
            <rect y="28" width={width} height="84" rx="6" fill-opacity=".14" stroke="currentColor" stroke-width="3" />
            <text x={width / 2} y="77">
              {showSum(part)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

const TENTH = { width: 26, height: 12, gap: 8 };

/** Each strip is 1. The groups fill them from the bottom, in two colours by turns. */
function Tenths({ groups }: Drawn<'tenths'>) {
  const owners = groups.flatMap((size, group) => Array<number>(size).fill(group));
  const strips = Math.max(1, Math.ceil(owners.length / 10));
  const { width, height, gap } = TENTH;
  const cell = (tenth: number) =>
    `M${Math.floor(tenth / 10) * (width + gap) + 2} ${(9 - (tenth % 10)) * height + 2}h${width}v${height}h-${width}z`;
  return (
    <svg
      viewBox={`0 0 ${strips * (width + gap)} ${10 * height + 4}`}
      role="img"
      aria-label={t('tenths.picture', { count: groups.length })}
    >
      {[0, 1].map((colour) => (
        <path
          key={colour}
          class={colourOf(colour)}
          fill="currentColor"
          fill-opacity={colour ? 0.35 : 0.85}
          d={owners.map((group, tenth) => (group % 2 === colour ? cell(tenth) : '')).join('')}
        />
      ))}
      <path
        d={Array.from({ length: strips * 10 }, (_, tenth) => cell(tenth)).join('')}
        fill="none"
        stroke="currentColor"
      />
    </svg>
  );
}
