import { useState } from 'preact/hooks';
import { enrolled, isListed } from '../../../../learning/roster.ts';
import type { OpenClass } from '../../../client/open-class.ts';
import { routes } from '../../../routes.ts';
import { ListEditor } from '../../../teacher/class/ListEditor.tsx';
import { useChanges } from '../../../teacher/class/use-changes.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { todaysLesson } from '../../../teacher/teaching.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Soft, Tag } from '../../../ui/Text.tsx';
import { EndSession, NextStep, startWholeClass } from './SessionControls.tsx';
import { t } from './words.ts';

/** The next thing to do, and the way to everything else. The room sees these too, so they name nobody. */
export function ProjectorControls({ open, ...teaching }: Teaching & { open: OpenClass }) {
  const { view } = teaching;
  const [isListing, setListing] = useState(false);
  const { code, phase, paused, claims } = view;

  return (
    <>
      {phase !== 'playing' && <Button onClick={() => setListing(true)}>{t('list')}</Button>}
      {isListing && <ListDialog open={open} onClose={() => setListing(false)} />}
      <LinkButton href={routes.teach(code, 'week')}>
        {t('teachersView')}
        {claims.length > 0 && <Tag gold>{t('claims', { count: claims.length })}</Tag>}
      </LinkButton>
      <Question name={paused ? 'paused' : phase}>
        <Row gap={2}>
          {phase === 'lobby' && <Button onClick={() => startWholeClass(teaching)}>{t('wholeClass')}</Button>}
          {phase === 'playing' && todaysLesson(view) && <EndSession {...teaching} />}
          <NextStep {...teaching} />
        </Row>
      </Question>
    </>
  );
}

function ListDialog({ open, onClose }: { open: OpenClass; onClose(): void }) {
  const { change, notice } = useChanges(open);
  const count = enrolled(open.children).filter(isListed).length;
  return (
    <Dialog wide title={t('list')} onClose={onClose}>
      {count > 0 && <Soft>{t('list.has', { count })}</Soft>}
      <ListEditor open={open} change={change} onSaved={onClose} />
      {notice}
    </Dialog>
  );
}
