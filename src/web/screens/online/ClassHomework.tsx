import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { isFurther, minutesFor, NOTHING_DONE } from '../../../classroom/homework/homework.ts';
import type { Done } from '../../../learning/sources.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { CLASSIC } from '../../../rules/games.ts';
import type { Settings } from '../../../table/settings.ts';
import { Panel } from '../../ui/Layout.tsx';
import type { SeenHomework } from '../../client/class-homework.ts';
import type { ClassWork } from '../../client/class-work.ts';
import type { Learner } from '../../client/learner.ts';
import { today } from '../../client/players.ts';
import type { HomeworkPart } from '../../messages/homework.ts';
import { t, titleOf, writeDue, writeParts } from '../../messages/homework.ts';
import { route } from '../../platform/location.ts';
import type { OpenWork } from '../../practice/homework/open-work.ts';
import { openWork } from '../../practice/homework/open-work.ts';
import { DoHomework } from '../../practice/homework/parts.tsx';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Loading } from '../../ui/Text.tsx';

interface Props {
  view: PlayerView;
  work: ClassWork;
}

const addressOf = ({ code }: PlayerView, id: string, part?: HomeworkPart) =>
  [routes.join(code, 'me'), 'homework', id, ...(part ? [part] : [])].join('/');

/** The homework that the address names, if the pupil has it. */
export function homeworkInAddress(work: ClassWork): { homework: SeenHomework; place: string | undefined } | undefined {
  const [, , name, id, place] = route.value.rest;
  const homework = work.homework.find((each) => name === 'homework' && each.id === id);
  return homework && { homework, place };
}

function openClassWork(view: PlayerView, learner: Learner, homework: SeenHomework): OpenWork | undefined {
  const rules = rulesFor(view, learner);
  return openWork({ id: homework.parts, homework, rules, seat: view.me, learner }, homework.done);
}

/** A pupil's own game, by their class's rules. */
export function rulesFor({ settings }: PlayerView, { settings: { game } }: Learner): Settings {
  return { ...settings, game: game === CLASSIC.id ? undefined : game };
}

/** Homework that the class has set. There is nothing to hand in: each answer goes to the class as it is made. */
export function ClassHomework({
  view,
  work,
  homework,
  place,
  notices,
}: Props & { homework: SeenHomework; place: string | undefined; notices: ComponentChildren }) {
  const report = (done: Done) => work.report({ homework: homework.id, done });
  const hasBegun = useRef(homework.done !== undefined);

  function record(attempt: Attempt) {
    work.learner.record(attempt);
    if (!hasBegun.current) report(open?.done ?? NOTHING_DONE);
    hasBegun.current = true;
  }
  const open = openClassWork(view, { ...work.learner, record }, homework);

  useLayoutEffect(() => {
    if (!open || !isFurther(open.done, homework.done)) return;
    hasBegun.current = true;
    report(open.done);
  }, [JSON.stringify(open?.done)]);

  // The facts are chosen from what the child knows, so they wait for that. Once begun, nothing interrupts them.
  const isReady = useRef(false);
  isReady.current ||= work.isReady;
  if (!open || !isReady.current) return <Loading />;

  const home = routes.join(view.code, 'me');
  const isDone = open.left.length === 0;
  return (
    <DoHomework
      work={open}
      place={place}
      addressOf={(part) => addressOf(view, homework.id, part)}
      end={{ label: t('finish'), address: home }}
      notices={notices}
    >
      <Standing homework={homework} isDone={isDone} isSent={work.isSent} />
      {!isDone && <LinkButton href={home}>{t('later')}</LinkButton>}
    </DoHomework>
  );
}

function Standing({ homework: { due }, isDone, isSent }: { homework: SeenHomework; isDone: boolean; isSent: boolean }) {
  if (isDone) return <p role="status">{t(isSent ? 'handedIn' : 'notSent')}</p>;
  return <p>{t(today() > due ? 'due.past' : 'due', { day: writeDue(due) })}</p>;
}

/** Each homework that is open to a pupil, for the page that they come in to. */
export function HomeworkOffers({ view, work }: Props) {
  return (
    <>
      {work.homework.map((homework, place) => {
        const open = openClassWork(view, work.learner, homework);
        if (!open) return null;
        const [next] = open.left;
        if (!next && place > 0) return null;
        const hasBegun = isFurther(open.done);
        return (
          <Panel as="section" key={homework.id} gap={2}>
            <h2>{next ? titleOf(homework) : `✓ ${titleOf(homework)}`}</h2>
            {next && <p>{t('about', { parts: writeParts(homework), minutes: minutesFor(homework) })}</p>}
            <Standing homework={homework} isDone={!next} isSent={work.isSent} />
            {next && (
              <LinkButton look="primary" big href={addressOf(view, homework.id, hasBegun ? undefined : next)}>
                {t(hasBegun ? 'goOn' : 'begin')}
              </LinkButton>
            )}
          </Panel>
        );
      })}
    </>
  );
}
