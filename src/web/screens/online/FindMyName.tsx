import { useState } from 'preact/hooks';
import type { Person } from '../../../protocol/views.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { byName, nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Verbatim } from '../../ui/Text.tsx';
import css from './online.module.css';

/** For a child whose place is on another device. */
export function FindMyName({ people, onClaim }: { people: Person[]; onClaim(person: Person): void }) {
  const [open, setOpen] = useState(false);

  function pick(person: Person) {
    setOpen(false);
    onClaim(person);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('claim.open')}</Button>
      {open && (
        <Dialog title={t('claim.title')} onClose={() => setOpen(false)} wide>
          <p>{t('claim.how')}</p>
          <NameTiles people={people} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

export function NameTiles({ people, onPick }: { people: Person[]; onPick(person: Person): void }) {
  return (
    <Question name="names">
      <Grid column="8.5rem" gap={2}>
        {byName(people).map((person) => (
          <Button key={person.player.id} class={css.tile} onClick={() => onPick(person)}>
            <Animal animal={person.player.animal} />
            <Verbatim>{nameOf(person.player)}</Verbatim>
          </Button>
        ))}
      </Grid>
    </Question>
  );
}
