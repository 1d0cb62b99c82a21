import { useState } from 'preact/hooks';
import type { Person } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/room/words.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Question } from '../../ui/Question.tsx';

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
