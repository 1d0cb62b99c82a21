import { clsx } from 'clsx/lite';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { factKey } from '../../arithmetic/facts.ts';
import { isDoubles, type Roll } from '../../rules/dice.ts';
import type { Game } from '../../rules/games.ts';
import { CLASSIC } from '../../rules/games.ts';
import type { HandView, View } from '../../table/view.ts';
import { isWinner } from '../../table/view.ts';
import { common, nameOf } from '../messages/common.ts';
import { asRead, pierWords, showEquation, showTotal } from '../messages/numbers.ts';
import { lazyModule } from '../ui/lazy.tsx';
import { Verbatim, VisuallyHidden } from '../ui/Text.tsx';
import css from './Hands.module.css';
import { Die } from './pieces/Die.tsx';
import { cardsAsRead } from './pieces/PlayingCard.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import { Pier, type PierPair } from './pier/Pier.tsx';
import { t } from './words.ts';

interface Props {
  view: View;
  mine: readonly string[];
  away: readonly string[];
}

/** The animals have nothing to say before the first deal, and the game can do without it after. */
const remarks = lazyModule(() => import('./remarks.ts'));

/** A pier for each seat, with a sign that says whose it is. */
export function Hands(props: Props) {
  const isDealt = props.view.state.round !== null;
  useEffect(() => void (isDealt && remarks.preload()), [isDealt]);
  return (
    <div class={css.hands}>
      {props.view.hands.map((hand, row) => (
        <Hand key={hand.chair} {...props} hand={hand} row={row} />
      ))}
    </div>
  );
}

function Hand({ hand, row, view, mine, away }: Props & { hand: HandView; row: number }) {
  const { player, seat, total, status, chair } = hand;
  const { rolls, tiedRolls, round, earlier } = view.state;
  const roll = round || earlier.length > 0 ? null : (rolls.some(Boolean) ? rolls : tiedRolls)?.[chair];
  const isMine = mine.includes(player.id);
  const won = isWinner(view, hand);
  const standing = won ? 'won' : status === 'playing' && isMine && !hand.standIn ? 'mine' : status;
  const remark = remarks.loaded.value?.remarkOf(view, hand);
  const name = nameOf(player);

  return (
    <section
      ref={useSlide(row)}
      class={clsx(css.hand, seat && css[seat])}
      data-hand={won ? 'won' : status}
      aria-label={name}
    >
      <p class={css.sign}>
        <strong class={clsx(css.name, /\S{11}/.test(name) && css.long)} translate={false}>
          {name}
        </strong>{' '}
        <span class={css.seat}>
          {(player.computer || hand.standIn) && <Robot label={hand.standIn ? t('standIn') : common('computer')} />}
          {seat && common(`seat.${seat}`)} {mine.length === 1 && isMine && t('you')}
        </span>{' '}
        {total !== null && <Total key={total} game={view.game} total={total} />}{' '}
        <span>{away.includes(player.id) ? t('away') : round && t(`status.${standing}`, pierWords(view.game))}</span>{' '}
        {view.settings.rounds > 1 && (
          <span class={css.planks}>{common('planks', { count: asRead(view.game, hand.planks) })}</span>
        )}
      </p>
      <Pier
        key={view.roundNumber}
        game={view.game}
        seat={seat}
        animal={player.animal}
        pairs={pairsOnPier(hand, view)}
        says={remark && <Sentence view={view} text={remark} />}
        gap={total !== null && gapOn(hand, view)}
        cheering={won}
        suitless={view.settings.realCards}
        ahead={roll && <Dice key={roll} roll={roll} />}
      />
    </section>
  );
}

export function Total({ game, total }: { game: Game; total: number }) {
  return (
    <strong class={css.total} data-total={total}>
      <VisuallyHidden>{t('total')} </VisuallyHidden>
      <Verbatim>{showTotal(game, total)}</Verbatim>
    </strong>
  );
}

/** In our own games the gap is what a choice turns on, so it is the player's to work out. */
function gapOn({ status }: HandView, { game, step }: View) {
  if (status !== 'playing') return status === 'stayed' && 'told';
  if (game === CLASSIC) return step.type === 'decide' && 'told';
  return (step.type === 'decide' || step.type === 'choose') && 'asked';
}

/** A bar would show where a total lands, so the pair being played stays off the pier until that is worked out. */
function pairsOnPier({ pairs }: HandView, { step }: View): PierPair[] {
  const asked = step.type === 'answer' ? step.sum : undefined;
  return pairs.flatMap(({ cards, reading, live }, index): PierPair | [] => {
    if (live && !('total' in step)) return index === 0 ? { cards } : [];
    return {
      cards: cardsAsRead({ cards, reading }),
      reading,
      unlabelled: Boolean(asked && reading && factKey(asked) === factKey(reading)),
    };
  });
}

/** Slides a hand from its old row when the seats change. */
function useSlide(row: number) {
  const hand = useRef<HTMLElement>(null);
  const last = useRef(row);
  useLayoutEffect(() => {
    const rows = last.current - row;
    last.current = row;
    if (rows === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    hand.current?.animate(
      { transform: [`translateY(${rows * 100}%)`, 'none'] },
      { duration: 600, easing: 'ease-in-out' },
    );
  }, [row]);
  return hand;
}

function Dice({ roll }: { roll: Roll }) {
  return (
    <p class={css.dice}>
      <Die face={roll[0]} tumbling />
      <Die face={roll[1]} tumbling />
      <Verbatim>{showEquation({ left: roll[0], op: 'add', right: roll[1] })}</Verbatim>{' '}
      {isDoubles(roll) && <strong>{t('doubles')}</strong>}
    </p>
  );
}

function Robot({ label }: { label: string }) {
  return (
    <svg
      class={css.robot}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.5"
      role="img"
      aria-label={label}
    >
      <title>{label}</title>
      <path d="M4 8h16v13H4zM12 8V2M9 12v3m6-3v3" stroke-linejoin="round" />
    </svg>
  );
}
