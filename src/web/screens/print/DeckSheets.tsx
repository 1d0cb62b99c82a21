import { type Card, RANKS, SUITS } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import { SEATS } from '../../../rules/round.ts';
import { PlayingCard } from '../../board/pieces/PlayingCard.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { CardOutline, DieNet, SeatBadge } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { trackLength } from './Track.tsx';
import { t } from './words.ts';

// Nine would fit on Letter only with margins that many printers cannot reach. Eight leave half a page for the dice.
const CARDS_A_PAGE = 8;
const CARDS = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

/** The last page is the first with room for the dice. */
export const deckPages = ({ deck }: Game) => Math.floor(deck.length / CARDS_A_PAGE) + 1;

export function DeckSheets({ game }: { game: Game }) {
  const cards = CARDS.filter((card) => game.deck.includes(card));
  const pages = deckPages(game);
  return (
    <>
      {Array.from({ length: pages }, (_, page) => (
        <Sheet key={page} title={t('deck.page', { page: page + 1, pages })} bare>
          <div class={css.cards}>
            {cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map((card) => (
              <div key={card}>
                <CardOutline />
                <PlayingCard card={card} />
              </div>
            ))}
          </div>
          {page === pages - 1 && <Pieces game={game} />}
        </Sheet>
      ))}
    </>
  );
}

function Pieces({ game }: { game: Game }) {
  return (
    <Grid column="40%" gap={4}>
      <DieNet />
      <DieNet />
      <Stack gap={1}>
        <h3>{t('pieces.cards.title')}</h3>
        <p>{t('pieces.cards')}</p>
        <h3>{t('pieces.dice.title')}</h3>
        <p>{t('pieces.dice')}</p>
      </Stack>
      <Stack centred>
        <h3>{t('pieces.counters')}</h3>
        <Row gap={5}>
          {SEATS.map((seat) => (
            <span
              key={seat}
              class={css.counter}
              style={{ '--tone': `var(--${seat})`, '--size': 100 / trackLength(game) }}
            >
              <SeatBadge seat={seat} />
            </span>
          ))}
        </Row>
        <p class={css.credit} data-ink="colour">
          {t('credit')}
        </p>
      </Stack>
    </Grid>
  );
}
