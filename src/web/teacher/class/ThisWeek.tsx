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
import { Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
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
  const [opened] = useState(() => justOpened.peek());
  const [pasted, setPasted] = useState<Intake>();
  const [isAsked, setAdding] = useState(false);
  const isAdding = isAsked || route.value.state === FOR_HAND_INS || opened?.isNewClass;
  const box = useRef<HTMLDivElement>(null);
  const counted = handIns.value?.filter(({ deletedAt }) => !deletedAt);
  useEffect(() => {
    justOpened.value = undefined;
  }, []);

  // The button that was pressed has gone.
  useLayoutEffect(() => {
    if (isAsked) box.current?.querySelector('textarea')?.focus();
  }, [isAsked]);

  async function take(texts: Pasted[]): Promise<boolean> {
    setPasted(undefined);
    const intake = await takeIn(texts, async (named) => (named && (await classNamed(named))) || open);
    setPasted(intake);
    return intake.faults.length === 0;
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
      <Row gap={4} class={css.panels}>
        {lesson}
        <WhoHandedIn
          open={open}
          handIns={counted}
          action={
            !isAdding && (
              <Button big onClick={() => setAdding(true)}>
                {t('add')}
              </Button>
            )
          }
        >
          {isAdding && (
            <div ref={box} data-screen-only>
              <Stack gap={2}>
                <PasteBox label={t('paste')} action={t('add')} mostBytes={MAX_CLASS_FILE_BYTES} onTake={take} />
                <IntakeResult intake={pasted} here={open} />
                <Soft>{t('ownWord')}</Soft>
              </Stack>
            </div>
          )}
        </WhoHandedIn>
        <WhoseIsThis {...props} handIns={counted ?? []} />
        <WhoPlaysWhat {...props} />
      </Row>
    </>
  );
}
