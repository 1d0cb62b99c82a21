import { useState } from 'preact/hooks';
import { slidesOf } from '../../../../classroom/lessons/lessons.ts';
import { chosenSettings } from '../../../client/settings.ts';
import { routes } from '../../../routes.ts';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { hasAnswered } from '../../../teacher/Private.tsx';
import { presentPupils, type Teaching, todaysLesson } from '../../../teacher/teaching.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import { Arrange } from './Arrange.tsx';
import { t } from './words.ts';

/** Where the session stands, and what can come next. */
export function SessionControls(teaching: Teaching) {
  const { view } = teaching;
  const { phase, paused } = view;
  const [arranging, setArranging] = useState(false);
  const count = presentPupils(view).length;
  const arrange = <Button onClick={() => setArranging(true)}>{t(phase === 'lobby' ? 'arrange' : 'regroup')}</Button>;

  return (
    <>
      {/* The buttons move up when the question above them has been answered. */}
      <Question name={`${paused ? 'paused' : phase} ${hasAnswered()}`}>
        <Row spread>
          <h2 aria-live="polite">
            {phase === 'lobby' ? t('joined', { count }) : t(paused ? 'session.paused' : `session.${phase}`, { count })}
          </h2>
          <Row fill>
            {phase === 'lobby' && view.plan && <Tag>{t('arranged')}</Tag>}
            {phase === 'lobby' && arrange}
            <NextStep {...teaching} takesFocus />
            {phase === 'playing' && (
              <>
                {arrange}
                {!view.wholeClass && (
                  <Confirm
                    action={t('wholeClass')}
                    warning={t('wholeClass.warning')}
                    onConfirm={() => startWholeClass(teaching)}
                  />
                )}
                <EndSession {...teaching} />
              </>
            )}
          </Row>
        </Row>
      </Question>
      {arranging && <Arrange {...teaching} onClose={() => setArranging(false)} />}
    </>
  );
}

export function EndSession({ give }: Teaching) {
  return <Confirm action={t('end')} warning={t('end.warning')} onConfirm={() => give({ type: 'end-lesson' })} />;
}

/** The whole class begins on the game of today's lesson, or else the address's, or else the one that a new child gets. */
export function startWholeClass({ view, give }: Teaching): Promise<boolean> {
  const game = todaysLesson(view)?.game.id ?? chosenSettings.value.game ?? view.childSettings.game;
  return give({ type: 'start-whole-class', game });
}

/** The buttons that move a session on, here and on the projector. */
export function NextStep({ view, give, takesFocus }: Teaching & { takesFocus?: true }) {
  const { code, phase, paused } = view;
  if (phase === 'playing') {
    return (
      <Button
        data-focus={takesFocus}
        look={paused ? 'primary' : 'gold'}
        onClick={() => give({ type: 'pause', paused: !paused })}
      >
        {t(paused ? 'resume' : 'pause')}
      </Button>
    );
  }
  if (phase === 'lobby') {
    return (
      <Button look="primary" data-focus={takesFocus} onClick={() => give({ type: 'start' })}>
        {t('start')}
      </Button>
    );
  }
  const plan = todaysLesson(view);
  const slide = plan && slidesOf(plan).findIndex(({ part }) => part === 'closing');
  return (
    <>
      <Button onClick={() => give({ type: 'new-lesson' })}>{t('newSession')}</Button>
      <LinkButton
        look="primary"
        data-focus={takesFocus}
        href={
          plan ? routes.lessons(plan.number, { slide, classId: code, devices: true }) : routes.teach(code, 'report')
        }
      >
        {t(plan ? 'closing' : 'seeReport')}
      </LinkButton>
    </>
  );
}
