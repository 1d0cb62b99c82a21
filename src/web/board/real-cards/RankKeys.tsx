import type { ComponentChildren } from 'preact';
import type { Rank } from '../../../rules/cards.ts';
import { rankOf } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import { common } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import css from '../RealChance.module.css';
import { t } from './words.ts';

export const rankName = (rank?: Rank | null): string => (rank ? common('rank', { rank }) : t('empty'));

interface Props {
  game: Game;
  onPick(rank: Rank): void;
  /** A last, wider key. */
  children?: ComponentChildren;
}

/** A key for each rank in the game's deck. A double tap enters one card. */
export function RankKeys({ game, onPick, children }: Props) {
  return (
    <fieldset class={css.ranks} aria-label={t('ranks')}>
      {[...new Set(game.deck.map(rankOf))].map((rank) => (
        <Button key={rank} once translate={false} onClick={() => onPick(rank)}>
          {rank}
        </Button>
      ))}
      {children}
    </fieldset>
  );
}
