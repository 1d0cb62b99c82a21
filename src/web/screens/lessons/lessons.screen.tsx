import type { LessonPlan } from '../../../classroom/lessons/lessons.ts';
import { LESSON_PLANS } from '../../../classroom/lessons/lessons.ts';
import { gameName } from '../../messages/common.ts';
import type { Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { lessonWords } from '../../teacher/lessons/plan-words.ts';
import { lessonTitle, t } from '../../teacher/lessons/words.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Grid, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './lessons.module.css';
import { Slides } from './Slides.tsx';

/** `#/lessons` lists them, and `#/lessons/3` is one of them on the projector. */
export default function Lessons({ route }: { route: Route }) {
  const [number, slide] = route.rest.map(Number);
  const classId = route.query.get('class') ?? undefined;
  const plan = LESSON_PLANS.find((each) => each.number === number);
  if (plan) return <Slides plan={plan} slide={slide} classId={classId} />;

  return (
    <Page title={t('lessons')} width="wide">
      <p>{t('about')}</p>
      <Grid as="ol" column="21rem" gap={4}>
        {LESSON_PLANS.map((each) => (
          <LessonCard key={each.name} plan={each} classId={classId} />
        ))}
      </Grid>
    </Page>
  );
}

function LessonCard({ plan, classId }: { plan: LessonPlan; classId: string | undefined }) {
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
      </Row>
    </Panel>
  );
}
