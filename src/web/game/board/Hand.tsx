import './hand.css';
import { useRef } from 'preact/hooks';
import { writeEquation } from '../../../arithmetic/sum.ts';
import { isDoubles, type Roll } from '../../../rules/dice.ts';
import type { HandView, View } from '../../../table/view.ts';
import { common, nameOf } from '../../messages/common.ts';
import { Animal } from '../pieces/Animal.tsx';
import { Die } from '../pieces/Die.tsx';
import { useSlide } from './motion.ts';
import { Pairs } from './Pairs.tsx';
import { Stars } from './Stars.tsx';
import { isWinner } from './verdict.ts';
import { t } from './words.ts';

interface Props {
  hand: HandView;
  view: View;
  mine: readonly string[];
  away: boolean;
}

export function Hand({ hand, view, mine, away }: Props) {
  const { player, seat, total, status, chair } = hand;
  const { rolls, tiedRolls, round, earlier } = view.state;
  const row = view.hands.indexOf(hand);
  const element = useRef<HTMLElement>(null);
  useSlide(element, row);

  const roll = round || earlier.length > 0 ? null : (rolls.some(Boolean) ? rolls : tiedRolls)?.[chair];
  const isMine = mine.includes(player.id);
  const won = isWinner(view, hand);
  const standing = won ? 'won' : status === 'playing' && isMine && !hand.standIn ? 'mine' : status;
  return (
    <section ref={element} class={`hand ${seat} ${status}${won ? ' won' : ''}`} aria-label={nameOf(player)}>
      <div class="hand-face">
        <Animal animal={player.animal} />
        {view.settings.rounds > 1 && hand.stars > 0 && <Stars count={hand.stars} />}
        {(player.computer || hand.standIn) && <Robot label={hand.standIn ? t('standIn') : common('computer')} />}
      </div>
      <div class="hand-who">
        <strong class={nameOf(player).length > 6 ? 'long' : undefined}>
          {nameOf(player)} {mine.length === 1 && isMine && <small>{t('you')}</small>}
        </strong>
        {seat && <span class="hand-seat">{common(`seat.${seat}`)}</span>}
        {away && <span class="hand-away">{t('away')}</span>}
      </div>
      {roll ? <Dice key={roll} roll={roll} /> : <Pairs hand={hand} view={view} row={row} />}
      {round && (
        <p class="hand-total">
          {total !== null && (
            <strong key={total}>
              <span class="unseen">{t('total')} </span>
              {total}
            </strong>
          )}
          <span>{t(`status.${standing}`)}</span>
        </p>
      )}
    </section>
  );
}

function Dice({ roll }: { roll: Roll }) {
  return (
    <p class="hand-dice">
      <Die face={roll[0]} />
      <Die face={roll[1]} />
      <span>
        {writeEquation({ left: roll[0], op: 'add', right: roll[1] })}
        {isDoubles(roll) && <strong> {t('doubles')}</strong>}
      </span>
    </p>
  );
}

function Robot({ label }: { label: string }) {
  return (
    <svg class="robot" viewBox="0 0 24 24" role="img" aria-label={label}>
      <title>{label}</title>
      <rect x="3" y="7" width="18" height="14" rx="4" />
      <path d="M12 7V2M8.5 12v2m7-2v2M10 17.5h4" />
    </svg>
  );
}
