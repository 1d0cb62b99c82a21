import { nameOf } from '../../../messages/common.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice, Stack } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

/** New devices that ask for a child's place. */
export function Claims({ view, channel }: Teaching) {
  const { give, refusal } = useOrders(channel);
  return (
    <Stack aria-live="polite" data-screen-only>
      {refusal}
      {view.claims.map(({ id, pupil: pupilId, number }) => {
        const pupil = view.pupils.find(({ player }) => player.id === pupilId);
        if (!pupil) return null;
        const name = nameOf(pupil.player);
        const answer = (approved: boolean) => () => give({ type: 'answer-claim', claim: id, approved });
        return (
          // The next request slides up under the finger, so a double tap must not answer it too.
          <Question key={id} name={view.claims[0]?.id ?? id}>
            <Notice>
              <p>
                <strong>{t('claim', { name })}</strong> {t('claim.check', { number })}{' '}
                {!pupil.away && t('claim.stillHere', { name })}
              </p>
              <Button onClick={answer(false)}>{t('claim.deny')}</Button>
              <Button look="primary" onClick={answer(true)}>
                {t('claim.approve')}
              </Button>
            </Notice>
          </Question>
        );
      })}
    </Stack>
  );
}
