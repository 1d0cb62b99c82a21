import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import type { LessonPlan, Problem } from '../../../classroom/lessons/lessons.ts';
import { LESSON_MINUTES } from '../../../classroom/lessons/lessons.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { ClassGame } from '../../board/whole-class/ClassGame.tsx';
import { useClicker } from '../../board/whole-class/use-clicker.ts';
import { addressOf } from '../../client/open-class.ts';
import { gameName } from '../../messages/common.ts';
import { go, useTitle } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { lessonWords } from '../../teacher/lessons/plan-words.ts';
import { lessonTitle, t } from '../../teacher/lessons/words.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Notice, sea } from '../../ui/Layout.tsx';
import { BridgeSlide } from './BridgeSlide.tsx';
import { noteLesson, useClassFor } from './lesson-class.ts';
import css from './lessons.module.css';
import { ProblemSlide } from './ProblemSlide.tsx';

type Slide =
  | { part: 'aim' | 'play' | 'bridge' }
  | { part: 'problems' | 'closing'; problem: Problem; isAnswered: boolean }
  | { part: 'playing' };

function slidesOf({ problems, closing }: LessonPlan): Slide[] {
  const askAndAnswer = (part: 'problems' | 'closing', problem: Problem) =>
    [false, true].map((isAnswered) => ({ part, problem, isAnswered }));
  return [
    { part: 'aim' },
    ...problems.flatMap((problem) => askAndAnswer('problems', problem)),
    { part: 'play' },
    { part: 'playing' },
    ...askAndAnswer('closing', closing),
    { part: 'bridge' },
  ];
}

interface Props {
  plan: LessonPlan;
  /** It is in the address, so a reload keeps the place. */
  slide: number | undefined;
  classId: string | undefined;
}

/** A lesson on the projector. One button, or a clicker, takes it from start to finish. */
export function Slides({ plan, slide: wanted = 0, classId }: Props) {
  const { game, number, problems } = plan;
  const slides = slidesOf(plan);
  const at = slides[wanted] ? wanted : 0;
  const slide = slides[at] as Slide;
  const words = lessonWords(plan);

  const { all = [], entry } = useClassFor(classId).value ?? {};
  const [fault, setFault] = useState<string>();
  const show = (slide: number, id = classId) => go(routes.lessons(number, { slide, classId: id }), { replace: true });

  function step(by: number) {
    if (slides[at + by]) show(at + by);
    else if (by > 0) void finish();
  }

  async function finish() {
    const refusal = entry && (await noteLesson(entry, number, 0));
    setFault(refusal);
    if (!refusal) go(entry ? addressOf(entry) : routes.lessons());
  }

  useTitle(lessonTitle(plan));
  // The game takes the clicker for itself.
  useClicker(slide.part === 'playing' ? undefined : (press) => press !== 'other' && step(press === 'back' ? -1 : 1));

  if (slide.part === 'playing') {
    return (
      <ClassGame game={game} name={`lesson-${number}`}>
        <Button onClick={() => step(1)}>{t('part.closing')}</Button>
      </ClassGame>
    );
  }

  const isAsking = 'problem' in slide && !slide.isAnswered;
  const next = isAsking ? 'reveal' : slide.part === 'play' ? 'play.start' : slides[at + 1] ? 'next' : 'finish';
  const place =
    slide.part === 'problems' && t('problem', { number: problems.indexOf(slide.problem) + 1, of: problems.length });

  return (
    <main class={clsx(sea, css.slide)}>
      <header class={css.bar}>
        <h1>{lessonTitle(plan)}</h1>
        <LanguageSwitch />
        <LinkButton href={routes.lessons(undefined, { classId })}>{t('lessons')}</LinkButton>
      </header>
      <div class={css.main}>
        {'problem' in slide ? (
          <ProblemSlide game={game} {...slide} manner={t(slide.part === 'closing' ? 'alone' : 'talk')} />
        ) : slide.part === 'bridge' ? (
          <BridgeSlide plan={plan} classes={all} entry={entry} onClass={({ id }) => show(at, id)} />
        ) : (
          <div class={clsx(css.top, css.opening)}>
            <Animal animal="owl" />
            <div class={css.panel} aria-live="polite">
              <h2>{slide.part === 'aim' ? words.aim : words.watch}</h2>
              <p>
                <b>{t('howToPlay', { game: gameName(game) })}</b>
              </p>
              <p>{slide.part === 'aim' ? words.rule : t('play.how')}</p>
            </div>
          </div>
        )}
      </div>
      {fault && slide.part === 'bridge' && <Notice role="alert">{fault}</Notice>}
      <footer class={css.shore}>
        <p>
          <b>{t(`part.${slide.part}`)}</b>
          {[place, slide.part !== 'bridge' && t('minutes', { minutes: LESSON_MINUTES[slide.part] })].map(
            (each) => each && ` · ${each}`,
          )}
        </p>
        <Button disabled={at === 0} onClick={() => step(-1)}>
          {t('back')}
        </Button>
        {slide.part === 'play' && entry?.keeper === 'server' && (
          <LinkButton href={routes.teach(entry.id)}>{t('play.devices')}</LinkButton>
        )}
        <Button look="primary" once onClick={() => step(1)}>
          {t(next)}
        </Button>
      </footer>
    </main>
  );
}
