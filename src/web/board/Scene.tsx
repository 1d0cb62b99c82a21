import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import type { HeldPair } from '../../rules/round.ts';
import type { Command } from '../../table/commands.ts';
import type { Player } from '../../table/players.ts';
import type { View } from '../../table/view.ts';
import css from './Panel.module.css';
import { cardsAsRead, PlayingCard } from './pieces/PlayingCard.tsx';

/** What each of the panel's questions is given. */
export interface Asking {
  view: View;
  /** The person on this device who is being asked. Nobody is while others play or the screen is catching up. */
  asked: Player | undefined;

  /** Sends a command as whoever is being asked, and resolves to whether the table took it. */
  send(command: Command): Promise<boolean>;
}

/** Every question has the same parts, so the cards stay where they are while the questions about them change. */
export interface Parts {
  heading: string;
  /** Whose question it is, if it is not the asked child's own. */
  about?: Player;
  cards?: HeldPair | undefined;
  /** Beside the cards, or in their place. */
  beside?: ComponentChildren;
  body?: ComponentChildren;
}

/** The middle of a question: the cards in play, and what stands beside it. */
export function Scene({
  cards,
  suitless,
  children,
}: {
  cards?: HeldPair;
  suitless?: boolean;
  children: ComponentChildren;
}) {
  const shown = cards ? cardsAsRead(cards) : [];
  return (
    <div class={clsx(css.scene, cards && css.withCards)}>
      {cards && (
        <div key={cards.cards.join()} class={css.cards} style={{ '--cards': Math.max(2, shown.length) }}>
          <div>
            {shown.map((card) => (
              <PlayingCard key={card} card={card} dealt={!cards.reading?.spare} suitless={suitless} />
            ))}
          </div>
        </div>
      )}
      <div class={css.beside}>{children}</div>
    </div>
  );
}
