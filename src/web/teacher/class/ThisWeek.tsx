import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_CLASS_FILE_BYTES } from '../../../classroom/class-file.ts';
import { packHomework } from '../../../classroom/homework/homework.ts';
import { classNamed } from '../../client/all-classes.ts';
import type { Intake } from '../../client/intake.ts';
import { takeIn } from '../../client/intake.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice, Panel, Row } from '../../ui/Layout.tsx';
import type { Pasted } from '../../ui/PasteBox.tsx';
import { PasteBox } from '../../ui/PasteBox.tsx';
import { Soft } from '../../ui/Text.tsx';
import { LoadFailed } from '../LoadFailed.tsx';
import css from './class.module.css';
import { IntakeResult, justOpened } from './IntakeResult.tsx';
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
  const counted = handIns.value?.filter(({ deletedAt }) => !deletedAt);
  useEffect(() => {
    justOpened.value = undefined;
  }, []);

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
        <WhoHandedIn open={open} handIns={counted} />
        <WhoseIsThis {...props} handIns={counted ?? []} />
        <WhoPlaysWhat {...props} />
        <Panel as="section" gap={2} aria-label={t('add')} data-screen-only>
          <PasteBox label={t('paste')} action={t('add')} mostBytes={MAX_CLASS_FILE_BYTES} onTake={take} />
          <IntakeResult intake={pasted} here={open} />
          <Soft>{t('ownWord')}</Soft>
        </Panel>
      </Row>
    </>
  );
}
