import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { isFurther, minutesFor, NOTHING_DONE } from '../../../classroom/homework/homework.ts';
import type { Done } from '../../../learning/sources.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { CLASSIC } from '../../../rules/games.ts';
import type { Settings } from '../../../table/settings.ts';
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
import { Panel } from '../../ui/Layout.tsx';
import { Loading } from '../../ui/Text.tsx';

interface Props {
  view: PlayerView;
  work: ClassWork;
}

const addressOf = ({ code }: PlayerView, id: string, part?: HomeworkPart) => routes.join(code, 'me', { id, part });

/** The homework that the address names, if the pupil has it. */
export function homeworkInAddress(work: ClassWork): { homework: SeenHomework; place: string | undefined } | undefined {
  const [, , name, id, place] = route.value.rest;
  const homework = work.homework.find((each) => name === 'homework' && each.id === id);
  return homework && { homework, place };
}

/** Opens a pupil's homework, and tells the class whenever this device is further on than the class knows. */
function useOpenWork({ view, work }: Props, homework: SeenHomework): OpenWork | undefined {
  const hasAnswered = useRef(false);
  const report = (done: Done) => work.report({ homework: homework.id, done });

  function record(attempt: Attempt) {
    work.learner.record(attempt);
    // A child has begun with their first answer, long before a round is done.
    if (!homework.done && !hasAnswered.current) report(open?.done ?? NOTHING_DONE);
    hasAnswered.current = true;
  }

  const learner = { ...work.learner, record };
  const given = { id: homework.parts, homework, rules: rulesFor(view, learner), seat: view.me, learner };
  const open = openWork(given, homework.done);
  useLayoutEffect(() => {
    if (open && isFurther(open.done, homework.done)) report(open.done);
  }, [JSON.stringify(open?.done)]);
  return open;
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
  const open = useOpenWork({ view, work }, homework);
  // The facts are chosen from what the child knows, so they wait for that. Once begun, nothing interrupts them.
  const isReady = useRef(false);
  isReady.current ||= work.isReady;
  if (!open || !isReady.current) return <Loading />;

  const home = routes.join(view.code, 'me');

  return (
    <DoHomework
      work={open}
      place={place}
      addressOf={(part) => addressOf(view, homework.id, part)}
      end={{ label: t('finish'), address: home }}
      notices={notices}
    >
      <Standing homework={homework} open={open} />
      {open.left.length > 0 && <LinkButton href={home}>{t('later')}</LinkButton>}
    </DoHomework>
  );
}

/** It is handed in only once the class has said so. */
function Standing({ homework: { due, done }, open }: { homework: SeenHomework; open: OpenWork }) {
  if (open.left.length === 0) return <p role="status">{t(isFurther(open.done, done) ? 'notSent' : 'handedIn')}</p>;
  return <p>{t(today() > due ? 'due.past' : 'due', { day: writeDue(due) })}</p>;
}

/** A homework on the page that a pupil comes in to. Of those that are finished, only the latest shows. */
export function HomeworkOffer({ view, work, homework }: Props & { homework: SeenHomework }) {
  const open = useOpenWork({ view, work }, homework);
  const [next] = open?.left ?? [];
  if (!open || (!next && homework !== work.homework[0])) return null;
  const hasBegun = isFurther(open.done);
  return (
    <Panel as="section" gap={2}>
      <h2>{next ? titleOf(homework) : `✓ ${titleOf(homework)}`}</h2>
      {next && <p>{t('about', { parts: writeParts(homework), minutes: minutesFor(homework) })}</p>}
      <Standing homework={homework} open={open} />
      {next && (
        <LinkButton look="primary" big href={addressOf(view, homework.id, hasBegun ? undefined : next)}>
          {t(hasBegun ? 'goOn' : 'begin')}
        </LinkButton>
      )}
    </Panel>
  );
}
