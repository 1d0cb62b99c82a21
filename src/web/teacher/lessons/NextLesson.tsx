import type { ComponentChildren } from 'preact';
import type { Course } from '../../../classroom/lessons/course.ts';
import { nextLesson } from '../../../classroom/lessons/course.ts';
import { lessonNumbered } from '../../../classroom/lessons/lessons.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { today } from '../../client/players.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import css from '../class/class.module.css';
import { useChanges } from '../class/use-changes.tsx';
import { lessonTitle, t } from './words.ts';

interface Props {
  open: OpenClass;
  course: Course;
  /** Whether opening it is the page's main button. */
  isMain: boolean;
  /** What "With devices" does for a class that is not on a server yet. */
  onDevices?(): void;
  /** Who has come in. */
  children?: ComponentChildren;
}

/** The lesson that a class is ready for, on the projector in one press. */
export function NextLesson({ open, course, isMain, onDevices, children }: Props) {
  const plan = lessonNumbered(nextLesson(course));
  const classId = open.id;
  const { change, notice } = useChanges(open);
  const markTaught = (lesson: number) => change({ type: 'taught', lesson, day: today(), planks: 0 });
  return (
    <Panel as="section" gap={2} data-screen-only>
      <h2 aria-live="polite">{plan ? t('nextLesson', { title: lessonTitle(plan) }) : t('allTaught')}</h2>
      <p>{t(plan ? 'nextLesson.about' : 'allTaught.about')}</p>
      <Row gap={4}>
        <LinkButton look="quiet" href={routes.lessons(undefined, { classId })}>
          {t('lessons')}
        </LinkButton>
        {plan && (
          <>
            <LinkButton look="quiet" href={routes.print(`lesson-${plan.number}`)}>
              {t('print')}
            </LinkButton>
            <Button look="quiet" once onClick={() => markTaught(plan.number)}>
              {t('markTaught')}
            </Button>
          </>
        )}
      </Row>
      {notice}
      <Row class={css.foot}>
        <LinkButton
          look={isMain ? 'primary' : undefined}
          big
          href={plan ? routes.lessons(plan.number, { classId }) : routes['whole-class']()}
        >
          {t('wholeClass')}
        </LinkButton>
        {onDevices ? (
          <Button big onClick={onDevices}>
            {t('play.devices')}
          </Button>
        ) : (
          <LinkButton big href={plan ? routes.lessons(plan.number, { classId, devices: true }) : routes.teach(classId)}>
            {t('play.devices')}
          </LinkButton>
        )}
      </Row>
      {children}
    </Panel>
  );
}
