import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Homework, minutesFor } from '../../../classroom/homework/homework.ts';
import { isSharedName } from '../../../classroom/homework/own.ts';
import { likeness } from '../../../learning/names.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { PlayerTiles } from '../../board/players/WhoIsPlaying.tsx';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { addPlayer, freeAnimal, playersLike, renamePlayer } from '../../client/players.ts';
import { t, titleOf, writeParts } from '../../messages/homework.ts';
import { hasUnsavedWork } from '../../platform/live-rows.ts';
import css from '../../practice/homework/homework.module.css';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft } from '../../ui/Text.tsx';

interface Props {
  homework: Homework;
  /** The tab's own child, whose name is filled in. One who has none is taken to be whoever types theirs. */
  offered: DevicePlayer | undefined;
  onStart(player: string): void;
  children: ComponentChildren;
}

/** Asks whose homework it is. A name like that of a player here is only a suggestion: the child chooses. */
export function Welcome({ homework, offered, onStart, children }: Props) {
  const [filledIn] = useState(offered?.name ?? '');
  const [name, setName] = useState(filledIn);
  const [missing, setMissing] = useState(false);
  const [askedForMore, setAskedForMore] = useState(false);
  const [alike, setAlike] = useState<DevicePlayer[]>();

  function start(event: Event) {
    event.preventDefault();
    if (!cleanName(name)) return setMissing(true);
    // Only once, since one of them may have no more to their name.
    if (!askedForMore && homework.own && isSharedName(homework.own, name)) return setAskedForMore(true);
    const like = likeness(name, filledIn);
    if (offered && askedForMore && like === 'longer') renamePlayer(offered.id, { animal: offered.animal, name });
    if (offered && (like === 'same' || (askedForMore && like === 'longer'))) return onStart(offered.id);
    const found = playersLike(name);
    if (found.length > 0) setAlike(found);
    else startAsNew();
  }

  function startAsNew() {
    if (!offered || offered.name) return onStart(addPlayer({ animal: freeAnimal(), name }).id);
    renamePlayer(offered.id, { animal: offered.animal, name });
    onStart(offered.id);
  }

  return (
    <Page title={titleOf(homework)} width="narrow">
      <Panel as="form" onSubmit={start}>
        <Row class={css.greeting}>
          <Animal animal={offered?.animal ?? freeAnimal()} />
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
        {askedForMore && <Notice role="alert">{t('firstName.shared')}</Notice>}
        <Button type="submit" look="primary" big>
          {t('start')}
        </Button>
      </Panel>
      {children}
      {!hasUnsavedWork.value && <Soft>{t('comeBack')}</Soft>}
      {alike && (
        <Dialog title={t('alike')} onClose={() => setAlike(undefined)}>
          <Question name="alike">
            <PlayerTiles among={alike} onPick={onStart} onNew={startAsNew} />
          </Question>
        </Dialog>
      )}
    </Page>
  );
}
