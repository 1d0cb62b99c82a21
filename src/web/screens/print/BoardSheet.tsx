import { DEALER_MINIMUM, SEATS } from '../../../rules/round.ts';
import { common } from '../../messages/common.ts';
import { Logo } from '../../ui/Page.tsx';
import { CardRules } from './CardRules.tsx';
import { CardOutline, SeatBadge } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import { Track } from './Track.tsx';
import { t } from './words.ts';

export function BoardSheet() {
  return (
    <Sheet name="board" title={t('board')} bare>
      <div class="sheet-field">
        <div class="sheet-side">
          <Logo />
          <div class="sheet-deck">
            <CardOutline />
            <b>{common('deck')}</b>
            <small>{t('deckSize')}</small>
          </div>
          <p class="sheet-line">
            <b>{DEALER_MINIMUM}</b>
            {t('dealerLine')}
          </p>
        </div>
        <Track />
      </div>
      <CardRules />
      <div class="sheet-seats">
        {SEATS.map((seat) => (
          <div key={seat} class={`sheet-seat for-${seat}`}>
            <SeatBadge seat={seat} />
            <h3>{common(`seat.${seat}`)}</h3>
            <p>{t(`seat.${seat}`)}</p>
            <small>{t('cardsHere')}</small>
          </div>
        ))}
      </div>
      <p class="sheet-credit">{t('credit')}</p>
    </Sheet>
  );
}
