import { type Card, RANKS, SUITS } from '../../../rules/cards.ts';
import { SEATS } from '../../../rules/round.ts';
import { PlayingCard } from '../../game/pieces/PlayingCard.tsx';
import { CardOutline, DieNet, SeatBadge } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import { t } from './words.ts';

// Nine would fit on Letter only with margins that many printers cannot reach. Eight leave half a page for the dice.
const CARDS_A_PAGE = 8;
const CARDS = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const DECK_PAGES = Math.ceil(CARDS.length / CARDS_A_PAGE);

export function DeckSheets() {
  return (
    <>
      {Array.from({ length: DECK_PAGES }, (_, page) => (
        <Sheet key={page} name="deck" title={t('deck.page', { page: page + 1, pages: DECK_PAGES })} bare>
          <div class="sheet-cards">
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
    <div class="sheet-pieces">
      <DieNet />
      <DieNet />
      <div>
        <h3>{t('pieces.cards.title')}</h3>
        <p>{t('pieces.cards')}</p>
        <h3>{t('pieces.dice.title')}</h3>
        <p>{t('pieces.dice')}</p>
      </div>
      <div class="sheet-counters">
        <h3>{t('pieces.counters')}</h3>
        {SEATS.map((seat) => (
          <span key={seat} class={`for-${seat}`}>
            <SeatBadge seat={seat} />
          </span>
        ))}
        <p class="sheet-credit">{t('credit')}</p>
      </div>
    </div>
  );
}
