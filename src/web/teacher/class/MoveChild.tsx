import { useState } from 'preact/hooks';
import type { Child } from '../../../learning/roster.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import { allClasses, changeClassOf } from '../../client/all-classes.ts';
import { moveChild } from '../../client/move-child.ts';
import { addressOf, type ClassEntry, isSameClass, type OpenClass } from '../../client/open-class.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { nameOf } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { classTitle, t, wordClassRefusal } from './words.ts';

interface Props {
  open: OpenClass;
  child: Child;
  onClose(): void;
}

/** Moves a child to another of this device's classes. It outlasts the child's own page. */
export function MoveChild({ open, child: { player }, onClose }: Props) {
  const others = useLoaded(async () => (await allClasses()).filter((each) => !isSameClass(each, open)), []).value;
  const [picked, pick] = useState<ClassEntry>();
  const [stage, setStage] = useState<'moving' | 'moved' | Reason>();
  const to = picked ?? others?.[0];
  const words = { name: nameOf(player), to: to ? classTitle(to) : '' };

  async function move(to: ClassEntry) {
    setStage('moving');
    const reply = await moveChild(player.id, open, { change: (change) => changeClassOf(to, change) });
    setStage(reply.ok ? 'moved' : reply.reason);
    if (reply.ok) go(addressOf(open, 'list'), { replace: true });
  }

  function body(to: ClassEntry, others: ClassEntry[]) {
    if (stage === 'moved') {
      return (
        <>
          <p role="status">{t('moveChild.done', words)}</p>
          <LinkButton href={addressOf(to, 'list')}>{t('moveChild.see', words)}</LinkButton>
        </>
      );
    }
    return (
      <>
        <Field label={t('moveChild.where')}>
          <Select
            options={others}
            value={to}
            label={classTitle}
            idOf={(each) => addressOf(each)}
            translate={false}
            onChange={pick}
          />
        </Field>
        <p>{t('moveChild.means', words)}</p>
        {open.keeper === 'server' && to.keeper !== 'server' && <Soft>{t('moveChild.unsent')}</Soft>}
        {stage && stage !== 'moving' && (
          <Notice role="alert">{`${stage === 'cannot-save' ? t('moveChild.stopped') : wordClassRefusal(stage)} ${t('moveChild.failed')}`}</Notice>
        )}
        <Button look="primary" disabled={stage === 'moving'} onClick={() => move(to)}>
          {t('games.take.name', words)}
        </Button>
      </>
    );
  }

  return (
    <Dialog title={t('moveChild')} onClose={onClose}>
      {others && (to ? body(to, others) : <p>{t('moveChild.none')}</p>)}
    </Dialog>
  );
}
