import { type Picture, pictureOf } from '../../../arithmetic/hints.ts';
import { answerTo, type Sum, writeSum } from '../../../arithmetic/sum.ts';
import { hintLines, t } from './hint-words.ts';
import { Maths } from './Maths.tsx';
import css from './sums.module.css';
import { t as sums } from './words.ts';

export { hintLines, replyToSlip } from './hint-words.ts';

export function Hint({ sum, worked }: { sum: Sum; worked: boolean }) {
  const picture = pictureOf(sum);
  return (
    <section class={css.hint} data-hint aria-label={sums('hintTitle')}>
      {picture.kind === 'array' ? <DotArray {...picture} /> : <NumberLine {...picture} worked={worked} />}
      <div id="hint-words" class={worked ? css.worked : undefined} data-say>
        {hintLines(sum, worked).map((line) => (
          <p key={line}>
            <Maths text={line} />
          </p>
        ))}
      </div>
    </section>
  );
}

const colourOf = (part: number) => (part % 2 === 0 ? css.first : css.second);
const LINE = { fill: 'none', stroke: 'currentColor', 'stroke-width': 3, 'stroke-linecap': 'round' } as const;
const DOT = 16;
const BAND_GAP = 10;

function DotArray({ rows, columns, parts }: Extract<Picture, { kind: 'array' }>) {
  const width = columns * DOT + 8;
  let top = 2;
  const bands = parts.map((part) => {
    const count = answerTo(part);
    const band = { part, count, top, height: (count / columns) * DOT + 8 };
    top += band.height + BAND_GAP;
    return band;
  });
  return (
    <svg
      viewBox={`-2 0 ${width + 86} ${Math.max(top - BAND_GAP + 2, 60)}`}
      role="img"
      aria-label={t('array.picture', { rows, columns })}
    >
      {bands.map(({ part, count, top, height }, index) => (
        <g key={top} class={colourOf(index)} fill="currentColor" transform={`translate(0 ${top})`}>
          <rect width={width} height={height} rx="9" fill-opacity=".14" />
          {/* A line of no length with round ends is a dot, so one element draws them all. */}
          <path
            {...LINE}
            stroke-width="11"
            d={Array.from(
              { length: count },
              (_, dot) => `M${12 + (dot % columns) * DOT} ${12 + Math.floor(dot / columns) * DOT}h0`,
            ).join('')}
          />
          <text x={width + 8} y={height / 2 + 7}>
            {writeSum(part)}
          </text>
        </g>
      ))}
    </svg>
  );
}

function NumberLine({ start, jumps, worked }: Extract<Picture, { kind: 'jumps' }> & { worked: boolean }) {
  // Longer jumps look longer, but not to scale: a jump of 1 beside one of 90 still needs room for its label.
  const stretch = (length: number) => 2 + Math.sqrt(length);
  const unit = 300 / jumps.reduce((all, { right }) => all + stretch(right), 0);
  let x = 30;
  const arcs = jumps.map((jump) => {
    const from = x;
    x += stretch(jump.right) * unit;
    return { jump, from, to: x };
  });
  return (
    <svg
      viewBox="0 0 360 104"
      text-anchor="middle"
      role="img"
      aria-label={t('jumps.picture', { start, count: jumps.length })}
    >
      <path {...LINE} d="M6 68h348M30 61v14" />
      <text x="30" y="98">
        {start}
      </text>
      {arcs.map(({ jump, from, to }, index) => (
        <g key={from} class={colourOf(index)} fill="currentColor">
          <path {...LINE} d={`M${from} 62C${from + 8} 22 ${to - 8} 22 ${to} 62m-9 -7l9 7l4 -11`} />
          <path {...LINE} d={`M${to} 61v14`} />
          <text x={(from + to) / 2} y="22">{`+${jump.right}`}</text>
          <text x={to} y="98">
            {worked || index < arcs.length - 1 ? answerTo(jump) : '?'}
          </text>
        </g>
      ))}
    </svg>
  );
}
