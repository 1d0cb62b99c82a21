import type { ComponentChildren } from 'preact';
import type { Course } from '../../../classroom/lessons/course.ts';
import { nextLesson } from '../../../classroom/lessons/course.ts';
import { LESSON_PLANS } from '../../../classroom/lessons/lessons.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { lessonTitle, t } from './words.ts';

interface Props {
  classId: string;
  course: Course;
  /** Whether opening it is the page's main button. */
  isMain: boolean;
  /** Other ways to spend the lesson. */
  children?: ComponentChildren;
}

/** The lesson that a class is ready for, on the projector in one press. */
export function NextLesson({ classId, course, isMain, children }: Props) {
  const plan = LESSON_PLANS.find(({ number }) => number === nextLesson(course));
  return (
    <Panel as="section" gap={2} data-screen-only>
      <h2>{plan ? t('nextLesson', { title: lessonTitle(plan) }) : t('allTaught')}</h2>
      <p>
        {t(plan ? 'nextLesson.about' : 'allTaught.about')}{' '}
        <a href={routes.lessons(undefined, { classId })}>{t('lessons')}</a>
      </p>
      <Row fill style={{ marginTop: 'auto' }}>
        <LinkButton
          look={isMain ? 'primary' : undefined}
          big
          href={plan ? routes.lessons(plan.number, { classId }) : routes['whole-class']()}
        >
          {t(plan ? 'teach' : 'wholeClass')}
        </LinkButton>
        {children}
      </Row>
    </Panel>
  );
}
