import { closestWay } from '../../../coach/hindsight.ts';
import type { HeldPair } from '../../../rules/round.ts';
import type { HandView, View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { showExpression, showTotal } from '../../messages/numbers.ts';
import { Stack, sea } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { cardsAsRead } from '../pieces/PlayingCard.tsx';
import { Pier } from '../pier/Pier.tsx';
import { Maths } from '../sums/Maths.tsx';
import { t } from './words.ts';

/** With hindsight, the best that each of these hands could have made of its cards. */
export default function HowClose({ view: { game, settings }, hands }: { view: View; hands: readonly HandView[] }) {
  return (
    <>
      {hands.map(({ chair, player, seat, pairs, total }) => {
        const way = closestWay(
          game,
          pairs.map(({ cards }) => cards),
        );
        const best = way.reduce((all, { value }) => all + value, 0);
        const bars = way.map((reading, deal) => ({
          reading,
          cards: cardsAsRead({ cards: (pairs[deal] as HeldPair).cards, reading }),
        }));
        const how = way.length === 0 ? 'none' : best === total ? 'same' : 'better';
        return (
          <Stack as="section" key={chair} gap={2}>
            <p>{t(`closest.${how}`, { name: nameOf(player) })}</p>
            <div
              class={sea}
              style={{ padding: '0.5em 0', borderRadius: 'var(--radius-s)', fontSize: 'min(0.8rem, 2.4vw)' }}
            >
              <Pier
                game={game}
                seat={seat}
                animal={player.animal}
                pairs={bars}
                gap="told"
                suitless={settings.realCards}
              />
            </div>
            {way.length > 0 && (
              <strong>
                <Maths text={`${showExpression(way)} = ${showTotal(game, best)}`} />
              </strong>
            )}
            {how === 'better' && pairs.length > 1 && <Soft>{t('closest.hindsight')}</Soft>}
          </Stack>
        );
      })}
    </>
  );
}
