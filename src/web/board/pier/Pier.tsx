import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import type { Sum } from '../../../arithmetic/sum.ts';
import type { Card } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import { CLASSIC, isOver } from '../../../rules/games.ts';
import { operate } from '../../../rules/operations.ts';
import type { Seat } from '../../../rules/round.ts';
import type { Animal as Kind } from '../../../table/players.ts';
import { asRead, inGame, pierWords, showSum, showTotal } from '../../messages/numbers.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './Pier.module.css';
import { t } from './words.ts';

export const Splash = lazy(() => import('./Splash.tsx'), { optional: true });

export interface PierPair {
  cards?: readonly Card[];
  /** Lays the pair along the pier as a bar. Leave it out until its value may be seen. */
  reading?: Sum | null;
  /** Keeps the bar's sum off it, while that same sum is being asked. */
  unlabelled?: boolean;
}

interface Props {
  /** Gives the pier's length and the Dealer's line. */
  game?: Game;
  /** Gives the colour. The Dealer's pier also says what its line means. */
  seat?: Seat | null;
  /** Walks to the end of the bars. */
  animal?: Kind;
  pairs?: readonly PierPair[];
  /** What the animal is saying. */
  says?: ComponentChildren;
  /** Marks how far it is from the last bar to the end, with its number or for the child to work out. */
  gap?: 'told' | 'asked' | false;
  /** The animal jumps for joy. */
  cheering?: boolean;
  suitless?: boolean;
  /** Lies on the pier, ahead of the animal. */
  ahead?: ComponentChildren;
  /** Placed over the planks, whose width is 100%. */
  children?: ComponentChildren;
}

// Lengths here are in hundredths of the pier.

/** How far a bar may stick out over the water. */
const OVERHANG = 104;
/** What a card covers on the smallest screen. */
const CARD_WIDTH = 9.5;
/** Past this, there is no room for a sentence between the animal and the flag. */
const SPEECH_AHEAD_UNTIL = 62;
const NEAR_THE_FLAG = 97;

/** A number line of planks. It fills its parent's width, and its parent's font size sets its height. */
export function Pier({
  game = CLASSIC,
  seat,
  animal,
  pairs = [],
  says,
  gap,
  cheering,
  suitless,
  ahead,
  children,
}: Props) {
  const { end } = game.pier;
  const along = (planks: number) => (100 * planks) / end;
  let total = 0;
  const bars = pairs.flatMap(({ cards, reading, unlabelled }) => {
    if (!reading) return [];
    const from = along(total);
    total += operate(reading);
    return { cards, reading, unlabelled, from, length: Math.min(along(total), OVERHANG) - from };
  });
  const over = isOver(game, total);
  const at = Math.min(along(total), 100);
  const waiting = pairs.filter(({ reading }) => !reading).map(({ cards }) => ({ cards, length: 0 }));

  // Cards lie above their bars. Where the bars are too short for that, they lie ahead of the animal.
  const dealWidth = (pairs[0]?.cards?.length ?? 2) * CARD_WIDTH;
  const behind = at >= Math.min(Math.max(pairs.length, 1) * dealWidth, 50);
  // In a long hand the earliest cards make way. Their bars remain.
  const fitting = Math.max(1, Math.round((behind ? at : 100 - at) / dealWidth + 0.3));
  const cards = [...bars, ...waiting].slice(-fitting).map(
    ({ cards, length }) =>
      cards && (
        <div
          key={cards[0]}
          class={length === 0 ? css.dealt : undefined}
          style={{ '--fraction': `${behind ? (length / at) * 100 : 0}%`, '--cards': cards.length }}
        >
          {cards.map((card) => (
            <PlayingCard key={card} card={card} small suitless={suitless} />
          ))}
        </div>
      ),
  );
  const speech = says && <p class={css.says}>{says}</p>;

  return (
    <div
      class={css.pier}
      data-seat={seat ?? undefined}
      data-over={over || undefined}
      data-near={(!over && at >= NEAR_THE_FLAG) || undefined}
      style={{ '--at': `${at}%`, '--deals': Math.max(1, cards.length) }}
    >
      <div class={css.behind}>{behind && cards}</div>
      <div class={css.ahead}>
        {!behind && cards}
        {ahead}
        {at < SPEECH_AHEAD_UNTIL && speech}
      </div>
      {seat === 'dealer' && at < 100 / 3 && !says && !ahead && (
        <p class={css.sign}>{t('dealerLine', { least: pierWords(game).line })}</p>
      )}
      <div class={css.planks} data-end={asRead(game, end)} translate={false}>
        <div class={clsx(css.scale, end > 100 && css.hundreds)} aria-hidden="true">
          {Array.from({ length: 10 }, (_, tenths) => (
            <span key={tenths}>{asRead(game, (tenths * end) / 10)}</span>
          ))}
        </div>
        {bars.map(({ reading, unlabelled, from, length }) => (
          <div key={`${from} ${length}`} class={css.bar} style={{ left: `${from}%`, width: `${length}%` }}>
            {!unlabelled && <span>{`${showSum(reading)} = `}</span>}
            {!unlabelled && <span>{showTotal(game, operate(reading))}</span>}
          </div>
        ))}
        {gap && total < end && (
          <div class={css.gap} role="img" aria-label={t(`gap.${gap}`, inGame(game, { gap: end - total }))}>
            <span>{gap === 'told' ? showTotal(game, end - total) : '?'}</span>
          </div>
        )}
        {children}
      </div>
      {animal && (
        <div class={css.walk}>
          <div key={total} class={over ? css.swimmer : css.pawn} data-cheering={cheering || undefined}>
            <Animal animal={animal} />
            {over && <Splash />}
          </div>
        </div>
      )}
      {at >= SPEECH_AHEAD_UNTIL && speech}
    </div>
  );
}
