import type { ComponentChildren } from 'preact';
import { answerTo, type Sum, writeSum } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { DEALER_MINIMUM, isOver, type Seat, TARGET } from '../../../rules/round.ts';
import type { Animal as Kind } from '../../../table/players.ts';
import { Animal } from '../pieces/Animal.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './Pier.module.css';
import { t } from './words.ts';

export interface PierPair {
  cards?: Pair;
  /** Lays the pair along the pier as a bar. Leave it out until its value may be seen. */
  reading?: Sum | null;
  /** Keeps the bar's sum off it, while that same sum is being asked. */
  unlabelled?: boolean;
}

interface Props {
  /** Gives the colour. The Dealer's pier also says what its 80 means. */
  seat?: Seat | null;
  /** Walks to the end of the bars. */
  animal?: Kind;
  pairs?: readonly PierPair[];
  /** What the animal is saying. */
  says?: ComponentChildren;
  /** Writes how far it is from the last bar to 100. */
  gap?: boolean;
  /** The animal jumps for joy. */
  cheering?: boolean;
  suitless?: boolean;
  /** Lies on the pier, ahead of the animal. */
  ahead?: ComponentChildren;
  /** Placed over the planks, whose width is 100%. */
  children?: ComponentChildren;
}

/** How far a bar may stick out over the water. */
const OVERHANG = 104;
/** The planks that a pair of cards covers on the smallest screen. */
const PLANKS_A_PAIR = 19;
/** Past this, there is no room for a sentence between the animal and the flag. */
const SPEECH_AHEAD_UNTIL = 62;
const NEAR_THE_FLAG = 97;

const SCALE = (
  <div class={css.scale} aria-hidden="true" translate={false}>
    {Array.from({ length: 10 }, (_, tens) => (
      <span key={tens}>{tens * 10}</span>
    ))}
  </div>
);

/** A number line of 100 planks. It fills its parent's width, and its parent's font size sets its height. */
export function Pier({ seat, animal, pairs = [], says, gap, cheering, suitless, ahead, children }: Props) {
  let total = 0;
  const bars = pairs.flatMap(({ cards, reading, unlabelled }) => {
    if (!reading) return [];
    const from = total;
    total += answerTo(reading);
    return { cards, reading, unlabelled, from, planks: Math.min(total, OVERHANG) - from };
  });
  const over = isOver(total);
  const at = Math.min(total, TARGET);
  const waiting = pairs.filter(({ reading }) => !reading).map(({ cards }) => ({ cards, planks: 0 }));
  // Cards lie above their bars. Where the bars are too short for that, they lie ahead of the animal.
  const behind = at >= Math.min(Math.max(pairs.length, 1) * PLANKS_A_PAIR, TARGET / 2);
  // In a long hand the earliest cards make way. Their bars remain.
  const fitting = Math.max(1, Math.round((behind ? at : TARGET - at) / PLANKS_A_PAIR + 0.3));
  const cards = [...bars, ...waiting].slice(-fitting).map(
    ({ cards, planks }) =>
      cards && (
        <div
          key={cards[0]}
          class={planks === 0 ? css.dealt : undefined}
          style={{ '--fraction': `${behind ? (planks / at) * 100 : 0}%` }}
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
      data-near={(!over && total >= NEAR_THE_FLAG) || undefined}
      style={{ '--at': `${at}%` }}
    >
      <div class={css.behind}>{behind && cards}</div>
      <div class={css.ahead}>
        {!behind && cards}
        {ahead}
        {at < SPEECH_AHEAD_UNTIL && speech}
      </div>
      {seat === 'dealer' && total < TARGET / 3 && !says && !ahead && (
        <p class={css.sign}>{t('dealerLine', { least: DEALER_MINIMUM })}</p>
      )}
      <div class={css.planks} translate={false}>
        {SCALE}
        {bars.map(({ reading, unlabelled, from, planks }) => (
          <div key={`${from} ${planks}`} class={css.bar} style={{ left: `${from}%`, width: `${planks}%` }}>
            {!unlabelled && <span>{`${writeSum(reading)} = `}</span>}
            {!unlabelled && <span>{answerTo(reading)}</span>}
          </div>
        ))}
        {gap && total < TARGET && (
          <div class={css.gap} role="img" aria-label={t('gap', { gap: TARGET - total })}>
            <span>{TARGET - total}</span>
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

function Splash() {
  return (
    <>
      <svg class={css.ring} viewBox="0 0 60 30" aria-hidden="true">
        <ellipse cx="30" cy="19" rx="30" ry="10" fill="#fff" opacity=".6" />
        <path d="M11 8a20 10 0 1 0 38 0" fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round" />
        <path d="M11 8a20 10 0 1 0 38 0" fill="none" stroke="#ee4b35" stroke-width="9" stroke-dasharray="9 8" />
      </svg>
      <svg class={css.spray} viewBox="0 0 60 40" aria-hidden="true">
        <path d="M30 30V12M20 32L11 17M40 32l9-15M12 37l-8-5M48 37l8-5M30 4v0M6 9v0M54 9v0M19 9v0M41 9v0" />
      </svg>
    </>
  );
}
