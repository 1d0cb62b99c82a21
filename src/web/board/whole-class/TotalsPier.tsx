import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type ClassHand, wins } from '../../../classroom/whole-class/hand.ts';
import type { PossibleTotal } from '../../../classroom/whole-class/totals.ts';
import { CLASSIC, isOver } from '../../../rules/games.ts';
import { Pier } from '../pier/Pier.tsx';
import css from './Stage.module.css';
import { t } from './words.ts';

/** A pin's width in em, the planks that it covers at 1024 × 768, and how many fit above one another. Largest first. */
const SIZES = [
  { em: 3.2, planks: 9, levels: 2 },
  { em: 2.4, planks: 7, levels: 3 },
  // Even a hundred totals take only five levels.
  { em: 1.84, planks: 5, levels: 5 },
] as const;
/** The em that the Dealer's animal needs under the pins, and the most that both together may take. */
const PAWN = 3.2;
const HEADROOM = 9.7;
/** Totals over 100 share one line with the key, or past the first of these, have it to themselves. */
const OVER_BESIDE_KEY = 4;
const OVER_AT_ONCE = 9;

interface Props {
  hand: ClassHand;
  totals: readonly PossibleTotal[];
  picked: number | undefined;
  onPick(total: number): void;
  /** Stands at the start of the line under the pier. */
  children: ComponentChildren;
}

/** The totals that the room may see, each a button, and in time the Dealer's pairs laid under them. */
export function TotalsPier({ hand, totals, picked, onPick, children }: Props) {
  const [turns, setTurns] = useState(0);
  const dealing = hand.phase === 'dealer' || hand.phase === 'ended';
  const safe = totals.filter(({ total }) => !isOver(CLASSIC, total));
  const over = totals.filter(({ total }) => isOver(CLASSIC, total));
  const size = SIZES.find(({ planks, levels }) => Math.max(...raise(safe, planks)) < levels) ?? SIZES[2];
  const levels = raise(safe, size.planks);
  const height = (Math.max(0, ...levels) + 1) * size.em;
  const lift = dealing && height + PAWN <= HEADROOM ? PAWN : 0;
  const from = (turns % Math.ceil(over.length / OVER_AT_ONCE)) * OVER_AT_ONCE;

  function stateOf({ total, standing }: PossibleTotal) {
    if (hand.phase === 'ended' && wins(hand, total)) return 'won';
    if (isOver(CLASSIC, total)) return 'over';
    if (hand.phase === 'ended') return 'lost';
    return standing || dealing ? 'standing' : 'sitting';
  }
  const pin = (possible: PossibleTotal) => (
    <button
      key={possible.total}
      type="button"
      class={css.pin}
      data-state={stateOf(possible)}
      title={dealing && stateOf(possible) === 'standing' ? undefined : t(`pin.${stateOf(possible)}`)}
      aria-pressed={picked === possible.total}
      onClick={() => onPick(possible.total)}
    >
      {possible.total}
    </button>
  );
  const crowded = over.length > OVER_BESIDE_KEY;
  const keyed = (crowded ? [] : (['sitting', 'won'] as const)).find((state) =>
    totals.some((each) => stateOf(each) === state),
  );

  return (
    <section aria-label={t('totals')}>
      <div class={css.pier} style={{ '--height': height + lift, '--pin': size.em }}>
        <Pier
          seat={dealing ? 'dealer' : null}
          animal={lift ? 'owl' : undefined}
          pairs={dealing ? hand.dealerReadings.map((reading) => ({ reading })) : []}
        >
          {safe.map((possible, index) => (
            <div
              key={possible.total}
              class={css.post}
              style={{ left: `${possible.total}%`, '--raised': (levels[index] ?? 0) * size.em + lift }}
            >
              {pin(possible)}
            </div>
          ))}
        </Pier>
      </div>
      <div class={css.water} style={{ '--pin': crowded ? 1.65 : 2.2 }}>
        {children}
        <p class={css.key}>
          {keyed && <span class={css.pin} data-state={keyed} />}
          {keyed && t(`pin.${keyed}`)}
        </p>
        {over.length > 0 && <strong>{t('pin.over')}</strong>}
        {over.slice(from, from + OVER_AT_ONCE).map(pin)}
        {over.length > OVER_AT_ONCE && (
          <button type="button" aria-label={t('moreOver')} onClick={() => setTurns(turns + 1)}>
            …
          </button>
        )}
      </div>
    </section>
  );
}

/** Gives each total the lowest level at which its pin clears the one before. */
function raise(totals: readonly PossibleTotal[], planks: number): number[] {
  const lastAt: number[] = [];
  return totals.map(({ total }) => {
    const free = lastAt.findIndex((last) => total - last >= planks);
    const level = free < 0 ? lastAt.length : free;
    lastAt[level] = total;
    return level;
  });
}
