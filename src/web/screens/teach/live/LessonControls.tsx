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
import type { Give } from './use-orders.tsx';
import { t } from './words.ts';

/** Where the lesson stands, and what can come next. */
export function LessonControls({ give, ...teaching }: Teaching & { give: Give }) {
  const { view } = teaching;
  const { phase, paused } = view;
  const [arranging, setArranging] = useState(false);
  const count = presentPupils(view).length;
  const arrange = <Button onClick={() => setArranging(true)}>{t(phase === 'lobby' ? 'arrange' : 'regroup')}</Button>;

  const playTogether = () => give({ type: 'start-whole-class' });

  return (
    <>
      {/* The buttons move up when the question above them has been answered. */}
      <Question name={`${paused ? 'paused' : phase} ${hasAnswered()}`}>
        <Row spread>
          <h2 aria-live="polite">
            {phase === 'lobby' ? t('joined', { count }) : t(paused ? 'lesson.paused' : `lesson.${phase}`, { count })}
          </h2>
          <Row fill class={css.controls}>
            {phase === 'lobby' && (
              <>
                {view.plan && <Tag>{t('arranged')}</Tag>}
                {arrange}
                <Button onClick={playTogether}>{t('wholeClass')}</Button>
                <Button look="primary" big data-focus onClick={() => give({ type: 'start' })}>
                  {t('start')}
                </Button>
              </>
            )}
            {phase === 'playing' && (
              <>
                <Button
                  data-focus
                  look={paused ? 'primary' : 'gold'}
                  onClick={() => give({ type: 'pause', paused: !paused })}
                >
                  {t(paused ? 'resume' : 'pause')}
                </Button>
                {arrange}
                {!view.wholeClass && (
                  <Confirm action={t('wholeClass')} warning={t('wholeClass.warning')} onConfirm={playTogether} />
                )}
                <Confirm action={t('end')} warning={t('end.warning')} onConfirm={() => give({ type: 'end-lesson' })} />
              </>
            )}
            {phase === 'ended' && (
              <>
                <Button onClick={() => give({ type: 'new-lesson' })}>{t('newLesson')}</Button>
                <LinkButton look="primary" big data-focus href={routes.teach(view.code, 'report')}>
                  {t('seeReport')}
                </LinkButton>
              </>
            )}
          </Row>
        </Row>
      </Question>
      {arranging && <Arrange {...teaching} onClose={() => setArranging(false)} />}
    </>
  );
}
