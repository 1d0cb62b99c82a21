import type { Rank } from '../../../rules/cards.ts';
import { rankOf } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import { Button } from '../../ui/Button.tsx';
import css from './RankKeys.module.css';

/** The keys that have nothing to call are disabled. */
interface Props {
  game: Game;
  label: string;
  confirm: string;
  onPick: ((rank: Rank) => void) | undefined;
  onConfirm: (() => void) | undefined;
}

/** A key for each rank in the game's deck, and one to confirm. A double tap enters one card. */
export function RankKeys({ game, label, confirm, onPick, onConfirm }: Props) {
  const ranks = [...new Set(game.deck.map(rankOf))];
  // The confirm key fills the last row, or takes a row of its own if its words would not fit.
  const free = 5 - (ranks.length % 5);
  return (
    <fieldset class={css.ranks} style={{ '--spare': free > 1 ? free : 5 }} aria-label={label}>
      {ranks.map((rank) => (
        <Button key={rank} once translate={false} disabled={!onPick} onClick={() => onPick?.(rank)}>
          {rank}
        </Button>
      ))}
      <Button look="primary" once disabled={!onConfirm} onClick={() => onConfirm?.()}>
        {confirm}
      </Button>
    </fieldset>
  );
}
