import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CLASS_FILE_BYTES } from '../../../classroom/class-file.ts';
import { packHomework } from '../../../classroom/homework/homework.ts';
import { classNamed } from '../../client/all-classes.ts';
import type { Intake } from '../../client/intake.ts';
import { takeIn } from '../../client/intake.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Notice, Panel, Stack } from '../../ui/Layout.tsx';
import type { Pasted } from '../../ui/PasteBox.tsx';
import { PasteBox } from '../../ui/PasteBox.tsx';
import { Soft } from '../../ui/Text.tsx';
import { LoadFailed } from '../LoadFailed.tsx';
import css from './class.module.css';
import { FOR_HAND_INS, IntakeResult, justOpened } from './IntakeResult.tsx';
import type { ClassProps } from './use-changes.tsx';
import { WhoHandedIn } from './WhoHandedIn.tsx';
import { WhoPlaysWhat } from './WhoPlaysWhat.tsx';
import { WhoseIsThis } from './WhoseIsThis.tsx';
import { t } from './words.ts';

/** The lesson, which is `children`, and the homework. */
export function ThisWeek({ children: lesson, ...props }: ClassProps & { children: ComponentChildren }) {
  const { open } = props;
  const handIns = useLoaded(open.handIns, [open.version]);
  const [opened, setOpened] = useState(() => justOpened.peek());
  const [pasted, setPasted] = useState<Intake>();
  const [isAdding, setAdding] = useState(route.value.state === FOR_HAND_INS || opened?.isNewClass === true);
  const panels = useRef<HTMLDivElement>(null);
  const wasAdding = useRef(isAdding);
  const counted = handIns.value?.filter(({ deletedAt }) => !deletedAt);
  // A class that was missing opens as soon as its file is in, which is before the other files have been read.
  useEffect(() => {
    if (justOpened.value) setOpened(justOpened.value);
    justOpened.value = undefined;
  }, [justOpened.value]);

  // The button that was pressed has gone, and the box has come in its place, or the other way round.
  useLayoutEffect(() => {
    if (wasAdding.current !== isAdding) panels.current?.querySelector<HTMLElement>('textarea, [data-add]')?.focus();
    wasAdding.current = isAdding;
  }, [isAdding]);

  async function take(texts: Pasted[]): Promise<boolean> {
    setPasted(undefined);
    const intake = await takeIn(texts, async (named) => (named && (await classNamed(named))) || open);
    setPasted(intake);
    const isTaken = intake.faults.length === 0;
    // The box stays for as long as it holds anything that has not been taken.
    const left = panels.current?.querySelector('textarea')?.value;
    if (isTaken && (!left || left === texts[0]?.text)) setAdding(false);
    return isTaken;
  }

  return (
    <>
      {opened && !pasted && (
        <Panel gap={2}>
          <IntakeResult intake={opened.intake} here={open} />
          {opened.own && (
            <Notice>
              <p>{t('own')}</p>
              <LinkButton href={routes.homework(packHomework(opened.own), 'hand-in')}>{t('own.back')}</LinkButton>
            </Notice>
          )}
          {opened.isNewClass && !opened.own && <Soft>{t('arrived.newClass')}</Soft>}
        </Panel>
      )}
      <LoadFailed {...handIns} />
      <div ref={panels} class={css.panels}>
        {lesson}
        <WhoHandedIn
          open={open}
          handIns={counted}
          action={
            !isAdding && (
              <Button big data-add onClick={() => setAdding(true)}>
                {t('add')}
              </Button>
            )
          }
        >
          {isAdding && (
            <Stack gap={2} data-screen-only>
              <PasteBox label={t('paste')} action={t('add')} mostBytes={MAX_CLASS_FILE_BYTES} onTake={take} />
              <Soft>{t('ownWord')}</Soft>
            </Stack>
          )}
          <div data-screen-only>
            <IntakeResult intake={pasted} here={open} />
          </div>
        </WhoHandedIn>
        <WhoseIsThis {...props} handIns={counted ?? []} />
        <WhoPlaysWhat {...props} />
      </div>
    </>
  );
}
