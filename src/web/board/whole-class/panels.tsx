import { useState } from 'preact/hooks';
import { inTen, type PossibleTotal, waysTo } from '../../../classroom/whole-class/totals.ts';
import { riskOf } from '../../../coach/kinds.ts';
import type { Card, Deal } from '../../../rules/cards.ts';
import { type Game, isOver } from '../../../rules/games.ts';
import { listOf } from '../../messages/catalogue.ts';
import { asRead, showTotal } from '../../messages/numbers.ts';
import { unbroken } from '../sums/Maths.tsx';
import css from './Stage.module.css';
import { say, t } from './words.ts';

/** About how many pairs' worth of expression the panel holds. */
const PAIRS_AT_ONCE = 6;

interface WaysProps {
  game: Game;
  deals: readonly Deal[];
  totals: readonly PossibleTotal[];
  /** Whatever was tapped or typed, which may be no total at all. */
  total: number;
  /** Adds the total's exact odds. */
  deck?: readonly Card[];
}

/** Whether a total can be made, and how. */
export function Ways({ game, deals, totals, total, deck }: WaysProps) {
  const [turns, setTurns] = useState(0);
  const possible = totals.find((each) => each.total === total);
  if (!Number.isInteger(total) || total < 0) return <h2>{t(game.pier.tenths ? 'check.tenths' : 'check.whole')}</h2>;
  if (!possible) {
    const near = [totals.findLast((each) => each.total < total), totals.find((each) => each.total > total)];
    const nearest = near.flatMap((each) => (each ? showTotal(game, each.total) : []));
    return (
      <>
        <h2>{say(game, 'ways.none', { total })}</h2>
        <p>{t('ways.nearest', { totals: listOf(nearest), count: nearest.length })}</p>
      </>
    );
  }

  const odds = deck && possible.standing && riskOf(game, total, deck);
  const atOnce = Math.min(odds ? 2 : 3, Math.max(1, Math.floor(PAIRS_AT_ONCE / deals.length)));
  const from = (turns % Math.ceil(possible.ways / atOnce)) * atOnce;
  return (
    <>
      <h2>
        {say(game, 'ways', { total }, { count: possible.ways })}{' '}
        {possible.ways > atOnce && (
          <button type="button" onClick={() => setTurns(turns + 1)}>
            {t('ways.more')}
          </button>
        )}
      </h2>
      {waysTo(game, deals, total, from + atOnce)
        .slice(from)
        .map((way) => (
          <p key={unbroken(way)} translate={false}>
            {`${unbroken(way)}\u00a0=\u00a0${showTotal(game, total)}`}
          </p>
        ))}
      {odds && (
        <small class={css.exact}>
          <TenPairs over={inTen(odds)} />
          {say(game, 'odds.exact', {}, { ...odds })}
        </small>
      )}
    </>
  );
}

/** More pictures than this would run together. */
const MOST_PICTURES = 5;

/** Ten deals for each total, with those that go over marked. Totals with the same picture share it. */
export function OddsPicture({ game, totals, deck }: { game: Game; totals: readonly number[]; deck: readonly Card[] }) {
  const groups = new Map<number, number[]>();
  for (const total of totals) {
    const over = inTen(riskOf(game, total, deck));
    groups.set(over, [...(groups.get(over) ?? []), total]);
  }
  // The safest and the riskiest, and others at even steps between them.
  const places = Array.from({ length: MOST_PICTURES }, (_, step) =>
    Math.round((step * (groups.size - 1)) / (MOST_PICTURES - 1)),
  );
  return (
    <>
      <h2>{say(game, 'odds')}</h2>
      <ul class={css.odds}>
        {[...groups]
          .filter((_, place) => places.includes(place))
          .map(([over, group]) => (
            <li key={over}>
              <strong>
                {group.length > 1
                  ? say(game, group.length > 2 ? 'odds.range' : 'odds.two', {
                      from: group[0] ?? 0,
                      to: group.at(-1) ?? 0,
                    })
                  : showTotal(game, group[0] ?? 0)}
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

// The plot is measured in hundredths of the pier. All who are over share one heap, clear of the line's end.
const HEAP_AT = 112;
const PLOT_HEIGHT = 12;
const WIDEST_HEAP = 9;
/** Totals closer than this would have dots too small to see, so then each heap is of a stretch of totals. */
const CLOSEST = 2;
const STRETCH = 5;

/** A dot for each child, above their total. `totals` are lowest first. */
export function DotPlot({ game, totals }: { game: Game; totals: readonly number[] }) {
  const planks = game.pier.end / 100;
  const safe = [...new Set(totals.filter((total) => !isOver(game, total)))];
  const merged = safe.slice(1).some((total, index) => total - (safe[index] ?? 0) < CLOSEST * planks);
  function placeOf(total: number): number {
    if (isOver(game, total)) return HEAP_AT;
    return merged ? (Math.max(1, Math.ceil(total / planks / STRETCH)) - 0.5) * STRETCH : total / planks;
  }
  function name(at: number): string {
    if (at === HEAP_AT) return say(game, 'pin.over');
    const [from = 0, ...others] = safe.filter((total) => placeOf(total) === at);
    const to = others.at(-1);
    return to === undefined ? showTotal(game, from) : say(game, 'odds.range', { from, to });
  }

  const counts = new Map<number, number>();
  for (const at of totals.map(placeOf)) counts.set(at, (counts.get(at) ?? 0) + 1);
  const heaps = [...counts].map(([at, count]) => {
    const gaps = [...counts.keys()].map((other) => (other === at ? WIDEST_HEAP : Math.abs(other - at) * 0.9));
    return { at, count, room: Math.min(...gaps) };
  });
  let dot = 2.4;
  const across = (room: number) => Math.max(1, Math.floor(room / dot));
  while (heaps.some(({ count, room }) => dot > room || Math.ceil(count / across(room)) * dot > PLOT_HEIGHT)) dot *= 0.9;

  return (
    <svg
      class={css.plot}
      viewBox={`-4 ${-PLOT_HEIGHT - 3} 125 ${PLOT_HEIGHT + 6.5}`}
      role="img"
      aria-label={heaps.map(({ at, count }) => t('plot', { total: name(at), count })).join(' ')}
    >
      <path d="M0 .2H100" stroke="currentColor" stroke-width=".3" />
      {[...Array.from({ length: 11 }, (_, tens) => tens * 10), HEAP_AT].map((at) => (
        <text key={at} x={at} y="3">
          {at > 100 ? name(HEAP_AT) : asRead(game, at * planks)}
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
            {at !== HEAP_AT && !merged && room > name(at).length * 1.5 && (
              <text x={at} y={-Math.ceil(count / wide) * dot - 0.5} font-weight="700">
                {name(at)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
