import { useState } from 'preact/hooks';
import type { Pupil } from '../../../protocol/views.ts';
import { byName } from '../../messages/common.ts';
import { Switch } from '../../ui/Choices.tsx';
import { Named } from './Named.tsx';
import { mirrored } from './Private.tsx';
import { PupilDialog } from './PupilDialog.tsx';
import type { Teaching } from './teaching.ts';
import type { Give } from './use-orders.tsx';
import { t } from './words.ts';

/** Every child who has ever joined, each a way into what the teacher can do for them. */
export function Register({ view, channel, give }: Teaching & { give: Give }) {
  const [openId, setOpenId] = useState<string>();
  const open = view.pupils.find(({ player }) => player.id === openId);

  return (
    <section class="panel stack">
      <div class="teach-bar">
        <div>
          <h2>{t('children')}</h2>
          <p class="soft">{t(view.pupils.length > 0 ? 'children.how' : 'children.none')}</p>
        </div>
        <Switch label={t('lock')} on={view.locked} onChange={(locked) => give({ type: 'lock', locked })} />
      </div>
      <ul class="teach-list lesson-register">
        {byName(view.pupils).map((pupil) => (
          <li key={pupil.player.id}>
            <button type="button" class={pupil.removed ? 'free' : undefined} onClick={() => setOpenId(pupil.player.id)}>
              <Named player={pupil.player} />
              <Marks {...pupil} />
            </button>
          </li>
        ))}
      </ul>
      {open && <PupilDialog pupil={open} view={view} channel={channel} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}

function Marks({ removed, away, help }: Pupil) {
  if (removed) return <span class="teach-mark">{t('mark.removed')}</span>;
  return (
    <>
      {away && <span class="teach-mark">{t('mark.away')}</span>}
      {help !== 'self' && !mirrored.current.value && <span class="teach-mark">{t(`mark.${help}`)}</span>}
    </>
  );
}
