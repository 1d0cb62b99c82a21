import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../protocol/views.ts';
import { CHAIRS, type Player } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './online.module.css';
import type { Act } from './use-act.ts';

/** Who is at the table. Before the start it also shows the chairs that computers will take. */
export function People({ view, act }: { view: PlayerView; act: Act }) {
  const { people, me, host, phase } = view;
  const hostArrived = people.findIndex(({ player }) => player.id === host);
  return (
    <Stack as="ul" gap={2} aria-label={t('people')}>
      {people.map(({ player, away, place }, arrived) => {
        const notes = [
          player.id === me.id && t('people.you'),
          player.id === host && t('people.host'),
          (place === 'watching' || (phase === 'lobby' && arrived >= CHAIRS.length)) && t('people.watching'),
          place === 'waiting' && phase === 'playing' && t('people.waiting'),
          away && t('people.away'),
        ];
        return (
          <Row as="li" key={player.id} class={clsx(css.person, away && css.away)}>
            <Animal animal={player.animal} />
            <div>
              <b translate={false}>{nameOf(player)}</b> <Soft>{notes.filter(Boolean).join(' · ')}</Soft>
            </div>
            {host === me.id && arrived > hostArrived && <Remove player={player} act={act} />}
          </Row>
        );
      })}
      {phase === 'lobby' &&
        CHAIRS.slice(people.length).map((chair) => (
          <Row as="li" key={chair} centred class={clsx(css.person, css.free)}>
            <Soft>{t('people.free')}</Soft>
          </Row>
        ))}
    </Stack>
  );
}

/** For the host: a friend on another device who asks for their seat. */
export function SeatRequest({
  view: {
    claims: [claim],
    people,
  },
  act,
}: {
  view: PlayerView;
  act: Act;
}) {
  const friend = people.find(({ player }) => player.id === claim?.player.id);
  if (!claim || !friend) return null;
  const answer = (approved: boolean) => () => act({ type: 'answer-claim', claim: claim.id, approved });
  return (
    <Notice key={claim.id} role="alert">
      <p>{t('claim.friend', { name: nameOf(friend.player), number: claim.number })}</p>
      <Button onClick={answer(false)}>{t('claim.friend.no')}</Button>
      <Button look="primary" once onClick={answer(true)}>
        {t('claim.friend.yes')}
      </Button>
    </Notice>
  );
}

function Remove({ player, act }: { player: Player; act: Act }) {
  const [asking, setAsking] = useState(false);
  const name = nameOf(player);
  return (
    <>
      <Button look="quiet" aria-label={t('remove.who', { name })} onClick={() => setAsking(true)}>
        {t('remove')}
      </Button>
      {asking && (
        <AreYouSure
          title={t('remove.who', { name })}
          warning={t('remove.means', { name })}
          yes={t('remove.sure')}
          action={() => act({ type: 'remove', player: player.id })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
