import { useState } from 'preact/hooks';
import type { Person } from '../../protocol/views.ts';
import type { Player } from '../../table/players.ts';
import { language } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import { Animal } from '../parts/Animal.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { t } from './words.ts';

/** For a pupil whose place is on another device. */
export function FindMyName({ people, onClaim }: { people: Person[]; onClaim(pupil: Player): void }) {
  const [open, setOpen] = useState(false);
  const pupils = people
    .map(({ player }) => player)
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), language.value, { numeric: true }));

  function pick(pupil: Player) {
    setOpen(false);
    onClaim(pupil);
  }

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t('claim.open')}
      </button>
      {open && (
        <Dialog title={t('claim.title')} onClose={() => setOpen(false)} wide>
          <p>{t('claim.how')}</p>
          <div class="online-tiles">
            {pupils.map((pupil) => (
              <button key={pupil.id} type="button" onClick={() => pick(pupil)}>
                <Animal animal={pupil.animal} />
                {nameOf(pupil)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
