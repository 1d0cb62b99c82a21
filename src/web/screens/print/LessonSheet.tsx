import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import type { LessonPlan, Problem } from '../../../classroom/lessons/lessons.ts';
import { LESSON_MINUTES } from '../../../classroom/lessons/lessons.ts';
import { gameName } from '../../messages/common.ts';
import { lessonWords, problemWords } from '../../teacher/lessons/plan-words.ts';
import { lessonTitle, t } from '../../teacher/lessons/words.ts';
import { Cards } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';

/** A whole lesson on one page, for a room with only real cards. */
export function LessonSheet({ plan }: { plan: LessonPlan }) {
  const { aim, rule, england, watch } = lessonWords(plan);
  return (
    <Sheet title={lessonTitle(plan)} class={css.lesson}>
      <Part name="aim">
        <p>
          <b>{aim}</b> {rule}
        </p>
        <p>{`${t('sheet.for', { game: gameName(plan.game) })}. ${t('sheet.need')}`}</p>
      </Part>
      <Part name="problems">
        <p>{t('sheet.problems')}</p>
      </Part>
      {plan.problems.map((problem) => (
        <Worked key={problem.id} problem={problem} />
      ))}
      <Part name="play">
        <p>
          {t('sheet.play')} <b>{watch}</b>
        </p>
      </Part>
      <Part name="closing">
        <p>{t('alone')}</p>
      </Part>
      <Worked problem={plan.closing} />
      <p class={css.small}>{`${t('commonCore')}: ${plan.commonCore.join(', ')}. ${t('england')}, ${england}`}</p>
    </Sheet>
  );
}

function Part({ name, children }: { name: keyof typeof LESSON_MINUTES; children: ComponentChildren }) {
  return (
    <div class={css.step}>
      <b class={css.minutes}>{t('minutes', { minutes: LESSON_MINUTES[name] })}</b>
      <h3>{t(`part.${name}`)}</h3>
      <div>{children}</div>
    </div>
  );
}

function Worked({ problem }: { problem: Problem }) {
  const { ask, answer, likely } = problemWords(problem);
  return (
    <div class={clsx(css.box, css.washed, css.worked)}>
      <Cards cards={problem.cards} />
      <div>
        <b>{ask}</b>
        <p>{answer}</p>
        <ul aria-label={t('sheet.likely')}>
          {likely.map((said) => (
            <li key={said}>{said}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
