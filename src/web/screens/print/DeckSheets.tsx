import { type Card, RANKS, SUITS } from '../../../rules/cards.ts';
import { SEATS } from '../../../rules/round.ts';
import { PlayingCard } from '../../board/pieces/PlayingCard.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { CardOutline, DieNet, SeatBadge } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

// Nine would fit on Letter only with margins that many printers cannot reach. Eight leave half a page for the dice.
const CARDS_A_PAGE = 8;
const CARDS = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const DECK_PAGES = Math.ceil(CARDS.length / CARDS_A_PAGE);

export function DeckSheets() {
  return (
    <>
      {Array.from({ length: DECK_PAGES }, (_, page) => (
        <Sheet key={page} title={t('deck.page', { page: page + 1, pages: DECK_PAGES })} bare>
          <div class={css.cards}>
            {CARDS.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map((card) => (
              <div key={card}>
                <CardOutline />
                <PlayingCard card={card} />
              </div>
            ))}
          </div>
          {page === DECK_PAGES - 1 && <Pieces />}
        </Sheet>
      ))}
    </>
  );
}

function Pieces() {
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
            <span key={seat} class={css.counter} style={{ '--tone': `var(--${seat})` }}>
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
