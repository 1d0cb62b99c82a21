import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { hasHad, withoutLesson } from '../../../classroom/lessons/course.ts';
import type { LessonPlan } from '../../../classroom/lessons/lessons.ts';
import { LESSON_PLANS, lessonNumbered } from '../../../classroom/lessons/lessons.ts';
import { courseOf } from '../../client/all-classes.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { gameName } from '../../messages/common.ts';
import type { Route } from '../../platform/location.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { classTitle } from '../../teacher/class/words.ts';
import { lessonWords } from '../../teacher/lessons/plan-words.ts';
import { lessonTitle, t } from '../../teacher/lessons/words.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Grid, Notice, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { ChooseClass, forgetLesson, noteLesson, useClassFor } from './lesson-class.tsx';
import css from './lessons.module.css';
import { Slides } from './Slides.tsx';

/** `#/lessons` lists them, and `#/lessons/3` is one of them on the projector. */
export default function Lessons({ route }: { route: Route }) {
  const [number, slide] = route.rest.map(Number);
  const classId = route.query.get('class') ?? undefined;
  const plan = lessonNumbered(number);
  if (!plan) return <AllLessons classId={classId} />;
  return <Slides plan={plan} slide={slide} classId={classId} devices={route.query.has('devices')} />;
}

function AllLessons({ classId }: { classId: string | undefined }) {
  const { all = [], entry } = useClassFor(classId).value ?? {};
  const progress = useLoaded(async () => entry && courseOf(entry), [entry?.id]);
  const course = progress.value?.course;
  const [fault, setFault] = useState<string>();

  async function mark(of: ClassEntry, lesson: number, isTaught: boolean) {
    setFault(await (isTaught ? noteLesson(of, lesson, 0) : forgetLesson(of, lesson)));
    progress.again();
  }

  return (
    <Page title={t('lessons')} width="wide">
      <Row spread gap={2}>
        <p>{t('about')}</p>
        <ChooseClass
          among={all}
          entry={entry}
          onChange={({ id }) => go(routes.lessons(undefined, { classId: id }), { replace: true })}
        />
        {entry && <LinkButton href={addressOf(entry)}>{classTitle(entry)}</LinkButton>}
      </Row>
      {fault && <Notice role="alert">{fault}</Notice>}
      <Grid as="ol" column="21rem" gap={4}>
        {LESSON_PLANS.map((plan) => (
          <LessonCard key={plan.name} plan={plan} classId={entry?.id ?? classId}>
            {entry &&
              course &&
              (hasHad(withoutLesson(course, plan.number), plan.number) ? (
                // Its planks are in the bridge, so it cannot be taken back.
                <b>{t('taught')}</b>
              ) : (
                <Switch
                  label={t('taught')}
                  on={hasHad(course, plan.number)}
                  onChange={(on) => mark(entry, plan.number, on)}
                />
              ))}
          </LessonCard>
        ))}
      </Grid>
    </Page>
  );
}

interface CardProps {
  plan: LessonPlan;
  classId: string | undefined;
  children: ComponentChildren;
}

function LessonCard({ plan, classId, children }: CardProps) {
  const { number, game, commonCore } = plan;
  const { aim, england } = lessonWords(plan);
  return (
    <Panel as="li" gap={2}>
      <h2>{lessonTitle(plan)}</h2>
      <p>
        <b>{gameName(game)}.</b> {aim}
      </p>
      <Soft>{`${t('commonCore')}: ${commonCore.join(', ')}. ${t('england')}, ${england}`}</Soft>
      <Row fill class={css.last}>
        <LinkButton look="primary" href={routes.lessons(number, { classId })} aria-label={t('open.named', { number })}>
          {t('open')}
        </LinkButton>
        <LinkButton href={routes.print(`lesson-${number}`)} aria-label={t('print.named', { number })}>
          {t('print')}
        </LinkButton>
        {children}
      </Row>
    </Panel>
  );
}
