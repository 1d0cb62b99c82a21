import { useState } from 'preact/hooks';
import { type Homework, minutesFor } from '../../../classroom/homework/homework.ts';
import { folded } from '../../../learning/name-cells.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { type Assignment, addAssignment } from '../../client/assignments.ts';
import { addPlayer, changePlayer, choosePlayer, currentPlayer, freeAnimal, players } from '../../client/players.ts';
import { t, titleOf, writeParts } from '../../messages/homework.ts';
import { askToKeepStorage } from '../../platform/persistence.ts';
import { newId } from '../../platform/random.ts';
import { NO_WORKING } from '../../practice/puzzle/working.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './homework.module.css';

interface Props {
  homework: Homework;
  name: string;
  assignmentOf(player: string): Assignment | undefined;
  onStart(assignment: Assignment): void;
}

/** Asks whose homework it is. */
export function Welcome({ homework, name: offered, assignmentOf, onStart }: Props) {
  const [name, setName] = useState(offered);
  const [missing, setMissing] = useState(false);

  function start(event: Event) {
    event.preventDefault();
    if (!cleanName(name)) return setMissing(true);
    const player = playerNamed(cleanName(name));
    const begun = assignmentOf(player);
    const assignment = begun ?? { id: newId(), player, homework, working: NO_WORKING, attempts: [] };
    if (!begun) addAssignment(assignment);
    choosePlayer(player);
    askToKeepStorage();
    onStart(assignment);
  }

  return (
    <Page title={titleOf(homework)} width="narrow">
      <Panel as="form" onSubmit={start}>
        <Row class={css.greeting}>
          <Animal animal={currentPlayer()?.animal ?? freeAnimal()} />
          <p>{t('about', { parts: writeParts(homework), minutes: minutesFor(homework) })}</p>
        </Row>
        <Field label={t('firstName')}>
          <input
            type="text"
            dir="auto"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            spellcheck={false}
            aria-invalid={missing}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        {missing && <p role="alert">{t('firstName.missing')}</p>}
        <Button type="submit" look="primary" big>
          {t('start')}
        </Button>
      </Panel>
      <Soft>{t('comeBack')}</Soft>
    </Page>
  );
}

/** The device's player of that name. Whoever has been playing here with no name is taken to be them. */
function playerNamed(name: string): string {
  const current = currentPlayer();
  const known = [current, ...players()].find((player) => player && folded(player.name ?? '') === folded(name));
  if (known) return known.id;
  if (!current || current.name) return addPlayer({ animal: freeAnimal(), name }).id;
  changePlayer(current.id, { name });
  return current.id;
}
