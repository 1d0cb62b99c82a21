import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import type { LessonPlan, Slide } from '../../../classroom/lessons/lessons.ts';
import { LESSON_MINUTES, slidesOf } from '../../../classroom/lessons/lessons.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { ClassGame } from '../../board/whole-class/ClassGame.tsx';
import { useClicker } from '../../board/whole-class/use-clicker.ts';
import { addressOf } from '../../client/open-class.ts';
import { gameName } from '../../messages/common.ts';
import { pierWords } from '../../messages/numbers.ts';
import { go, useTitle } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { lessonWords } from '../../teacher/lessons/plan-words.ts';
import { lessonTitle, t } from '../../teacher/lessons/words.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Notice, sea } from '../../ui/Layout.tsx';
import { BridgeSlide } from './BridgeSlide.tsx';
import { noteLesson, useClassFor } from './lesson-class.tsx';
import css from './lessons.module.css';
import { ProblemSlide } from './ProblemSlide.tsx';

interface Props {
  plan: LessonPlan;
  /** It is in the address, so a reload keeps the place. */
  slide: number | undefined;
  classId: string | undefined;
  /** Whether the teacher has asked to play with devices. */
  devices: boolean;
}

/** A lesson on the projector. One button, or a clicker, takes it from start to finish. */
export function Slides({ plan, slide: wanted = 0, classId, devices }: Props) {
  const { game, number, problems } = plan;
  const slides = slidesOf(plan);
  const at = slides[wanted] ? wanted : 0;
  const slide = slides[at] as Slide;
  const words = lessonWords(plan);

  const { all = [], entry } = useClassFor(classId).value ?? {};
  const hasDevices = entry?.keeper === 'server';
  const withDevices = devices && hasDevices;
  const [fault, setFault] = useState<string>();
  const show = (slide: number, id = classId) =>
    go(routes.lessons(number, { slide, classId: id, devices }), { replace: true });

  function step(by: number) {
    if (by > 0 && slide.part === 'play') void play(withDevices);
    // With devices there was no hand here to go back to.
    else if (withDevices && slides[at + by]?.part === 'playing') show(at + 2 * by);
    else if (slides[at + by]) show(at + by);
    else if (by > 0) void finish();
  }

  /** The bell often goes during play, so the lesson counts as taught from here. On paper, nothing waits for that. */
  async function play(onDevices: boolean) {
    const noting = entry && noteLesson(entry, number, 0);
    if (!entry || !onDevices) return show(at + 1);
    const refusal = await noting;
    setFault(refusal);
    if (!refusal) go(routes.teach(entry.id));
  }

  async function finish() {
    // A group's planks that are still in the box go on the bridge first, where the room sees them arrive.
    const unadded = document.querySelector<HTMLElement>('[data-unadded]');
    if (unadded) return unadded.click();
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
          <BridgeSlide
            plan={plan}
            classes={all}
            entry={entry}
            withDevices={withDevices}
            onClass={({ id }) => show(at, id)}
          />
        ) : (
          <div class={clsx(css.top, css.opening)}>
            <Animal animal="owl" />
            <div class={css.panel} aria-live="polite">
              <h2>{slide.part === 'aim' ? words.aim : words.watch}</h2>
              {!(withDevices && slide.part === 'play') && (
                <p>
                  <b>{t('howToPlay', { game: gameName(game) })}</b>
                </p>
              )}
              <p>
                {slide.part === 'aim'
                  ? words.rule
                  : t(withDevices ? 'play.how.devices' : 'play.how', { game: gameName(game), ...pierWords(game) })}
              </p>
            </div>
          </div>
        )}
      </div>
      {fault && (slide.part === 'bridge' || slide.part === 'play') && <Notice role="alert">{fault}</Notice>}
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
        {slide.part === 'play' && hasDevices && (
          <Button onClick={() => play(!withDevices)}>{t(withDevices ? 'play.paper' : 'play.devices')}</Button>
        )}
        <Button look="primary" once onClick={() => step(1)}>
          {t(next)}
        </Button>
      </footer>
    </main>
  );
}
