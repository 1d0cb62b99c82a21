import { useState } from 'preact/hooks';
import { inTen, type PossibleTotal } from '../../../classroom/whole-class/totals.ts';
import { riskOf } from '../../../coach/kinds.ts';
import type { Card } from '../../../rules/cards.ts';
import { CLASSIC, isOver } from '../../../rules/games.ts';
import { unbroken } from '../sums/Maths.tsx';
import css from './Stage.module.css';
import { t } from './words.ts';

/** About how many pairs' worth of expression the panel holds. */
const PAIRS_AT_ONCE = 9;

/** How a total is reached, and with `deck`, its exact odds. */
export function Ways({ possible: { total, ways, standing }, deck }: { possible: PossibleTotal; deck?: Card[] }) {
  const [turns, setTurns] = useState(0);
  const longest = ways.at(-1)?.length ?? 1;
  const atOnce = Math.min(3, Math.ceil(PAIRS_AT_ONCE / longest / 1.5));
  const from = (turns % Math.ceil(ways.length / atOnce)) * atOnce;
  return (
    <>
      <h2>
        {t('ways', { total, count: ways.length })}{' '}
        {ways.length > atOnce && (
          <button type="button" onClick={() => setTurns(turns + 1)}>
            {t('ways.more')}
          </button>
        )}
      </h2>
      {ways.slice(from, from + atOnce).map((way) => (
        <p key={unbroken(way)} translate={false}>
          {`${unbroken(way)}\u00a0=\u00a0${total}`}
        </p>
      ))}
      {deck && standing && <small>{t('odds.exact', { ...riskOf(CLASSIC, total, deck) })}</small>}
    </>
  );
}

interface OddsProps {
  totals: readonly number[];
  deck: readonly Card[];
  /** There is room only for small pictures, however few. */
  small: boolean;
}

/** Ten pairs for each total, with those that go over marked. Totals with the same picture share it. */
export function OddsPicture({ totals, deck, small }: OddsProps) {
  const groups = new Map<number, number[]>();
  for (const total of totals) {
    const over = inTen(riskOf(CLASSIC, total, deck));
    groups.set(over, [...(groups.get(over) ?? []), total]);
  }
  return (
    <>
      <h2>{t('odds')}</h2>
      <ul
        class={css.odds}
        style={{ '--across': Math.min(7, Math.max(small ? 7 : 4, groups.size)), '--rows': groups.size > 7 ? 2 : 1 }}
      >
        {[...groups].map(([over, group]) => (
          <li key={over}>
            <strong>
              {group.length > 2 ? t('odds.range', { from: group[0] ?? 0, to: group.at(-1) ?? 0 }) : group.join(', ')}
            </strong>
            <TenPairs over={over} />
            {wordOdds(over)}
          </li>
        ))}
      </ul>
    </>
  );
}

function wordOdds(over: number): string {
  if (over < 1) return t(over === 0 ? 'odds.never' : 'odds.rarely');
  if (over > 9) return t(over === 10 ? 'odds.always' : 'odds.nearlyAlways');
  return t('odds.about', { over });
}

function TenPairs({ over }: { over: number }) {
  return (
    <svg viewBox="0 0 50 20" aria-hidden="true">
      {Array.from({ length: 10 }, (_, index) => (
        <g key={index} transform={`translate(${(index % 5) * 10 + 5} ${index < 5 ? 5 : 15})`}>
          <circle r="4.2" fill={index + 1 <= over ? 'var(--over)' : 'none'} stroke="currentColor" stroke-width=".6" />
          {index + 1 <= over && <path d="M-2-2l4 4m0-4l-4 4" stroke="var(--surface)" stroke-linecap="round" />}
          {index + 0.5 === over && <path d="M0-4.2a4.2 4.2 0 0 0 0 8.4z" fill="var(--over)" />}
        </g>
      ))}
    </svg>
  );
}

// The plot is measured in planks. All who are over 100 share one heap, clear of the line's end.
const HEAP_AT = 108;
const PLOT_HEIGHT = 12;
const WIDEST_HEAP = 9;

/** A dot for each child, above their total. */
export function DotPlot({ totals }: { totals: readonly number[] }) {
  const counts = new Map<number, number>();
  for (const at of totals.map((total) => (isOver(CLASSIC, total) ? HEAP_AT : total)))
    counts.set(at, (counts.get(at) ?? 0) + 1);
  const heaps = [...counts].map(([at, count]) => {
    const gaps = [...counts.keys()].map((other) => (other === at ? WIDEST_HEAP : Math.abs(other - at) * 0.9));
    return { at, count, room: Math.min(...gaps) };
  });
  let dot = 2.4;
  const across = (room: number) => Math.max(1, Math.floor(room / dot));
  while (heaps.some(({ count, room }) => dot > room || Math.ceil(count / across(room)) * dot > PLOT_HEIGHT)) dot *= 0.9;
  const name = (at: number) => (at === HEAP_AT ? t('pin.over') : `${at}`);

  return (
    <svg
      class={css.plot}
      viewBox={`-4 ${-PLOT_HEIGHT - 3} 121 ${PLOT_HEIGHT + 6.5}`}
      role="img"
      aria-label={heaps.map(({ at, count }) => t('plot', { total: name(at), count })).join(' ')}
    >
      <path d={`M0 .2H${CLASSIC.pier.end}`} stroke="currentColor" stroke-width=".3" />
      {[...Array.from({ length: 11 }, (_, tens) => tens * 10), HEAP_AT + 1.5].map((at) => (
        <text key={at} x={at} y="3">
          {isOver(CLASSIC, at) ? name(HEAP_AT) : at}
        </text>
      ))}
      {heaps.map(({ at, count, room }) => {
        const wide = Math.min(across(room), Math.ceil((count * dot) / (PLOT_HEIGHT - dot)));
        return (
          <g key={at} fill={at === HEAP_AT ? 'var(--over)' : 'var(--go)'}>
            {Array.from({ length: count }, (_, index) => (
              <circle
                key={index}
                cx={at + ((index % wide) - (wide - 1) / 2) * dot}
                cy={-(Math.floor(index / wide) + 0.5) * dot}
                r={dot * 0.45}
              />
            ))}
            {at !== HEAP_AT && room > 3 && (
              <text x={at} y={-Math.ceil(count / wide) * dot - 0.5} font-weight="700">
                {at}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
