import type { Pair } from '../../rules/cards.ts';
import { PlayingCard } from '../parts/PlayingCard.tsx';

export function TwoCards({ pair }: { pair: Pair }) {
  return (
    <span class="sheet-pair">
      <PlayingCard card={pair[0]} />
      <PlayingCard card={pair[1]} />
    </span>
  );
}
