import { clsx } from 'clsx/lite';
import type { Card, Deal } from '../../../rules/cards.ts';
import { Button } from '../../ui/Button.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './choosing.module.css';
import type { ChoosingProps } from './choosing.ts';

interface Props {
  cards: Deal;
  picked: readonly Card[];
  suitless: ChoosingProps['suitless'];
  /** Smaller, to leave room for what they are laid out as. */
  small?: boolean;
  onTap(card: Card): void;
}

/** A deal whose cards are buttons. */
export function TapCards({ cards, picked, suitless, small, onTap }: Props) {
  return (
    <div class={clsx(css.cards, small && css.hand)} style={{ '--cards': small ? 4 : cards.length }}>
      <div>
        {cards.map((card, place) => (
          <Button
            key={card}
            atOnce
            aria-pressed={picked.includes(card)}
            data-focus={place === 0 || undefined}
            onClick={() => onTap(card)}
          >
            <PlayingCard card={card} dealt suitless={suitless} />
          </Button>
        ))}
      </div>
    </div>
  );
}
