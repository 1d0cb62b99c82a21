import type { Pair } from '../../../../rules/cards.ts';
import { SEATS } from '../../../../rules/round.ts';
import type { Three } from '../../../../table/players.ts';
import { PlayingCard } from '../../../board/pieces/PlayingCard.tsx';
import { common } from '../../../messages/common.ts';
import { Panel, Row, Stack } from '../../../ui/Layout.tsx';
import css from './Projector.module.css';
import { t } from './words.ts';

/** The cards that every table was dealt, for the class to talk about. */
export function FirstDeal({ pairs }: { pairs: Three<Pair> }) {
  return (
    <Panel as="section" centred class={css.deal} aria-label={t('firstDeal')}>
      <h2>{t('firstDeal')}</h2>
      <Row as="ul" gap={5} centred>
        {SEATS.map((seat, place) => (
          <Stack as="li" key={seat}>
            <h3>{common(`seat.${seat}`)}</h3>
            <Row gap={1}>
              {pairs[place]?.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </Row>{' '}
          </Stack>
        ))}
      </Row>
      <p>{t('firstDeal.ask')}</p>
    </Panel>
  );
}
