import { useState } from 'preact/hooks';
import type { Person } from '../../protocol/views.ts';
import type { Player } from '../../table/players.ts';
import { nameOf } from '../messages/common.ts';
import { Animal } from '../parts/Animal.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Question } from '../parts/Question.tsx';
import { byName } from './by-name.ts';
import { t } from './words.ts';

/** For a pupil whose place is on another device. */
export function FindMyName({ people, onClaim }: { people: Person[]; onClaim(pupil: Player): void }) {
  const [open, setOpen] = useState(false);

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
          <Question name="claim" class="online-tiles">
            {byName(people).map(({ player }) => (
              <Button key={player.id} onClick={() => pick(player)}>
                <Animal animal={player.animal} />
                {nameOf(player)}
              </Button>
            ))}
          </Question>
        </Dialog>
      )}
    </>
  );
}
