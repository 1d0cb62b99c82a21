import type { Pair } from '../../../rules/cards.ts';
import { SEATS } from '../../../rules/round.ts';
import type { Three } from '../../../table/players.ts';
import { PlayingCard } from '../../game/pieces/PlayingCard.tsx';
import { common } from '../../messages/common.ts';
import { t } from './words.ts';

/** The cards that every table was dealt, for the class to talk about. */
export function FirstDeal({ pairs }: { pairs: Three<Pair> }) {
  return (
    <section class="panel stack projector-deal">
      <h2>{t('firstDeal')}</h2>
      <ul class="teach-list">
        {SEATS.map((seat, place) => (
          <li key={seat}>
            <h3>{common(`seat.${seat}`)}</h3>
            {pairs[place]?.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </li>
        ))}
      </ul>
      <p>{t('firstDeal.ask')}</p>
    </section>
  );
}
