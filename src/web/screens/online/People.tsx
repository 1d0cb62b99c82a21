import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../protocol/views.ts';
import { CHAIRS, type Player } from '../../../table/players.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/room/words.ts';
import { nameOf } from '../../messages/common.ts';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import type { Act } from './use-act.ts';

/** Who is at the table. Before the start it also shows the chairs that computers will take. */
export function People({ view, act }: { view: PlayerView; act: Act }) {
  const { people, me, host, phase } = view;
  const hostArrived = people.findIndex(({ player }) => player.id === host);
  return (
    <ul class="online-people" aria-label={t('people')}>
      {people.map(({ player, away, place }, arrived) => {
        const notes = [
          player.id === me.id && t('people.you'),
          player.id === host && t('people.host'),
          (place === 'watching' || (phase === 'lobby' && arrived >= CHAIRS.length)) && t('people.watching'),
          place === 'waiting' && phase === 'playing' && t('people.waiting'),
          away && t('people.away'),
        ];
        return (
          <li key={player.id} class={away ? 'away' : undefined}>
            <Animal animal={player.animal} />
            <p>
              <b>{nameOf(player)}</b> <span class="soft">{notes.filter(Boolean).join(' · ')}</span>
            </p>
            {host === me.id && arrived > hostArrived && <Remove player={player} act={act} />}
          </li>
        );
      })}
      {phase === 'lobby' &&
        CHAIRS.slice(people.length).map((chair) => (
          <li key={chair} class="free">
            <p class="soft">{t('people.free')}</p>
          </li>
        ))}
    </ul>
  );
}

function Remove({ player, act }: { player: Player; act: Act }) {
  const [asking, setAsking] = useState(false);
  const name = nameOf(player);
  return (
    <>
      <button type="button" class="quiet" aria-label={t('remove.who', { name })} onClick={() => setAsking(true)}>
        {t('remove')}
      </button>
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
