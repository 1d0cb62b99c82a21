import { useState } from 'preact/hooks';
import { routes } from '../../../routes.ts';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { hasAnswered } from '../../../teacher/Private.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import { Arrange } from './Arrange.tsx';
import css from './Lesson.module.css';
import { presentPupils, type Teaching } from './teaching.ts';
import { t } from './words.ts';

/** Where the lesson stands, and what can come next. */
export function LessonControls(teaching: Teaching) {
  const { view, give } = teaching;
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
            {phase === 'lobby' ? t('joined', { count }) : t(paused ? 'lesson.paused' : `lesson.${phase}`, { count })}
          </h2>
          <Row fill class={css.controls}>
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
                    onConfirm={() => give({ type: 'start-whole-class' })}
                  />
                )}
                <Confirm action={t('end')} warning={t('end.warning')} onConfirm={() => give({ type: 'end-lesson' })} />
              </>
            )}
          </Row>
        </Row>
      </Question>
      {arranging && <Arrange {...teaching} onClose={() => setArranging(false)} />}
    </>
  );
}

/** The buttons that move a lesson on, here and on the projector. */
export function NextStep({ view: { code, phase, paused }, give, takesFocus }: Teaching & { takesFocus?: true }) {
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
  return phase === 'lobby' ? (
    <>
      <Button onClick={() => give({ type: 'start-whole-class' })}>{t('wholeClass')}</Button>
      <Button look="primary" big data-focus={takesFocus} onClick={() => give({ type: 'start' })}>
        {t('start')}
      </Button>
    </>
  ) : (
    <>
      <Button onClick={() => give({ type: 'new-lesson' })}>{t('newLesson')}</Button>
      <LinkButton look="primary" big data-focus={takesFocus} href={routes.teach(code, 'report')}>
        {t('seeReport')}
      </LinkButton>
    </>
  );
}
