import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EASIEST_FIRST } from '../../../learning/next-game.ts';
import type { Child } from '../../../learning/roster.ts';
import type { ChildSettings } from '../../../learning/settings.ts';
import { gameOf } from '../../../rules/games.ts';
import { ChildSettingsForm } from '../../board/players/ChildSettingsForm.tsx';
import { byName, common, gameName, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Switch } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t } from './words.ts';

export function ChildOptions({ among }: { among: readonly Child[] }) {
  return (
    <>
      <option value="">{t('choose')}</option>
      {byName(among).map(({ player }) => (
        <option key={player.id} value={player.id} translate={false}>
          {nameOf(player)}
        </option>
      ))}
    </>
  );
}

export function PickChild(props: {
  label: string;
  among: readonly Child[];
  action: string;
  onPick(child: Child): void;
}) {
  const [id, setId] = useState('');
  const picked = props.among.find(({ player }) => player.id === id);
  const confirm = (
    <Button disabled={!picked} onClick={() => picked && props.onPick(picked)}>
      {props.action}
    </Button>
  );
  return (
    <Field label={props.label} action={confirm}>
      <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
        <ChildOptions among={props.among} />
      </select>
    </Field>
  );
}

/** A child's name or a class's. One that is too long is refused, never cut. */
export function RenameForm(props: { label: string; name: string; letters: number; onRename(name: string): void }) {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? props.name;
  const isTooLong = name.trim().length > props.letters;

  function submit(event: Event) {
    event.preventDefault();
    if (!isTooLong) props.onRename(name);
  }

  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      <Field label={props.label} action={<Button type="submit">{t('rename')}</Button>}>
        <input
          type="text"
          dir="auto"
          value={name}
          aria-invalid={isTooLong}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      {isTooLong && <Notice role="alert">{common('nameLimit', { letters: props.letters })}</Notice>}
    </Stack>
  );
}

/** One child's settings, or with no `child` everyone's. A change shows at once, so that a second builds on the first. */
export function SettingsOf({ open, change, child }: ClassProps & { child?: Child }) {
  const kept = (child ?? open).settings;
  const [asked, setAsked] = useState<Partial<ChildSettings>>({});
  const unanswered = useRef(0);
  useLayoutEffect(() => {
    if (unanswered.current === 0) setAsked({});
  }, [JSON.stringify(kept)]);

  async function send(settings: Partial<ChildSettings>) {
    setAsked((before) => ({ ...before, ...settings }));
    unanswered.current++;
    const isStored = await change({ type: 'settings', child: child?.player.id, settings });
    unanswered.current--;
    if (!isStored) setAsked({});
  }

  // The game and the voice are the teacher's to choose, so they are no part of the form that children use too.
  const settings = { ...kept, ...asked };
  return (
    <Stack>
      {child && (
        <Field label={t('settings.game')}>
          <Select
            options={EASIEST_FIRST}
            value={gameOf(settings)}
            label={gameName}
            idOf={({ id }) => id}
            onChange={({ id }) => send({ game: id })}
          />
        </Field>
      )}
      <ChildSettingsForm settings={settings} voice="teacher" onChange={send} />
      <Switch label={t('settings.readAloud')} on={settings.readAloud} onChange={(readAloud) => send({ readAloud })} />
      {settings.readAloud && <Soft>{t('settings.readAloud.note')}</Soft>}
    </Stack>
  );
}
