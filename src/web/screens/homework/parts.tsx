import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { factsToAsk } from '../../../classroom/homework/homework.ts';
import { afterAttempt, startPractice } from '../../../learning/practice.ts';
import { localConnection } from '../../../table/local.ts';
import { withComputers } from '../../../table/players.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { Board } from '../../board/Board.tsx';
import { chime } from '../../board/sounds.ts';
import { type Assignment, assignments, changeAssignment } from '../../client/assignments.ts';
import { asSeated, type KeptChild, saveAttempt, today } from '../../client/players.ts';
import { chance, newLocalGame } from '../../client/saved-game.ts';
import { t } from '../../messages/homework.ts';
import { go, useTitle } from '../../platform/location.ts';
import { Crossing, CrossingTitle } from '../../practice/Crossing.tsx';
import { PuzzleScene } from '../../practice/puzzle/PuzzleScene.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Party } from '../../ui/Party.tsx';
import { puzzleOf } from './progress.ts';

export interface PartProps {
  assignment: Assignment;
  /** With the help and tables that hold in this homework. */
  child: KeptChild & Required<Pick<KeptChild, 'help' | 'tables'>>;
  /** The address of the list of what is left. */
  checklist: string;
  /** The button that leads on from a finished part. */
  onward: ComponentChildren;
}

const WhatsLeft = ({ checklist }: PartProps) => <LinkButton href={checklist}>{t('whatsLeft')}</LinkButton>;

export function Rounds(props: PartProps) {
  const { assignment, child } = props;
  const { id, homework } = assignment;
  const connection = useMemo(() => {
    const players = withComputers([asSeated(child)], DEFAULT_SETTINGS.computers);
    const first = assignment.game ?? newLocalGame(players, { ...DEFAULT_SETTINGS, rounds: homework.rounds || 1 });
    return localConnection(
      {
        read: () => assignments.read()?.find((each) => each.id === id)?.game ?? first,
        write: (game) => changeAssignment(id, { game }, game.attempts),
        watch: (listener) => assignments.current.subscribe(listener),
      },
      chance,
    );
  }, []);
  const onWarmUp = (attempt: Attempt) => changeAssignment(id, {}, [attempt]);
  return (
    <Board
      connection={connection}
      pupils={[{ ...child, onWarmUp }]}
      tools={<WhatsLeft {...props} />}
      onLeave={() => go(props.checklist)}
      ending={() => props.onward}
    />
  );
}

export function Facts(props: PartProps) {
  const { assignment, child, onward } = props;
  const { id, homework, practice } = assignment;
  useTitle(t('title'));
  // They are chosen only now, so that what was missed in the rounds is among them.
  useLayoutEffect(() => {
    if (practice) return;
    changeAssignment(id, { practice: startPractice(factsToAsk(homework, child.knowledge, today(), child.tables)) });
  }, []);
  if (!practice) return null;

  const asked = practice.questions[practice.done];
  const activity = `${id}-facts`;
  return (
    <Crossing
      id={activity}
      player={child}
      help={child.help}
      tables={child.tables}
      sums={practice.questions.map(({ sum }) => sum)}
      done={practice.done}
      opening={t('facts.opening')}
      note={asked?.again ? t('facts.again') : undefined}
      top={
        <>
          <CrossingTitle>{t('title')}</CrossingTitle>
          <WhatsLeft {...props} />
        </>
      }
      onAttempt={(attempt) => {
        saveAttempt({ activity, player: child.id }, attempt);
        changeAssignment(id, { practice: afterAttempt(practice, attempt) }, [attempt]);
      }}
    >
      <Across>{onward}</Across>
    </Crossing>
  );
}

function Across({ children }: { children: ComponentChildren }) {
  useEffect(() => chime('party'), []);
  return (
    <Stack>
      <Party />
      <h2>{t('facts.done')}</h2>
      {children}
    </Stack>
  );
}

export function Puzzle(props: PartProps) {
  const { assignment, child, onward } = props;
  const { id, homework, working } = assignment;
  useTitle(t('title'));
  return (
    <PuzzleScene
      run={{ id: `${id}-puzzle`, player: child.id, working, ...puzzleOf(homework) }}
      child={child}
      top={
        <>
          <CrossingTitle>{t('puzzle.title')}</CrossingTitle>
          <WhatsLeft {...props} />
        </>
      }
      onward={onward}
      onWork={(next, attempt) => changeAssignment(id, { working: next }, attempt && [attempt])}
    />
  );
}
