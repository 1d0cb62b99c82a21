import { childrenLike, enrolled } from '../../../../learning/roster.ts';
import { nameOf } from '../../../messages/common.ts';
import { PickChild } from '../../../teacher/class/fields.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice, Stack } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { t } from './words.ts';

/** New devices that ask for a child's place, or to join with no card. */
export function Claims({ view, give }: Teaching) {
  return (
    <Stack aria-live="polite" data-screen-only>
      {view.claims.map(({ id, player, number, isNew }) => {
        const name = nameOf(player);
        const isStillHere = view.pupils.some((pupil) => pupil.player.id === player.id && !pupil.away);
        const alike = isNew ? childrenLike(player.name ?? '', enrolled(view.pupils)) : [];
        const answer = (approved: boolean, pupil?: string) =>
          give({ type: 'answer-claim', claim: id, approved, pupil });
        return (
          // The next request slides up under the finger, so a double tap must not answer it too.
          <Question key={id} name={view.claims[0]?.id ?? id}>
            <Notice>
              <p>
                <strong>{t(isNew ? 'claim.new' : 'claim', { name })}</strong> {t('claim.check', { number })}{' '}
                {isStillHere && t('claim.stillHere', { name })}
              </p>
              <Button onClick={() => answer(false)}>{t('claim.deny')}</Button>
              {alike.map(({ child }) => (
                <Button key={child.player.id} onClick={() => answer(true, child.player.id)}>
                  {t('claim.is', { name: nameOf(child.player) })}
                </Button>
              ))}
              <Button look={alike.length > 0 ? undefined : 'primary'} onClick={() => answer(true)}>
                {t(isNew ? 'claim.someoneNew' : 'claim.approve')}
              </Button>
              {isNew && (
                <PickChild
                  label={t('claim.who')}
                  among={enrolled(view.pupils)}
                  action={t('claim.approve')}
                  onPick={(child) => answer(true, child.player.id)}
                />
              )}
            </Notice>
          </Question>
        );
      })}
    </Stack>
  );
}
