import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { factsToAsk } from '../../../classroom/homework/homework.ts';
import { startPractice } from '../../../learning/practice.ts';
import type { GameStorage } from '../../../table/local.ts';
import { withComputers } from '../../../table/players.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { partsRows } from '../../client/assignments.ts';
import { today } from '../../client/players.ts';
import { newLocalGame } from '../../client/saved-game.ts';
import { nameOf } from '../../messages/common.ts';
import type { HomeworkPart } from '../../messages/homework.ts';
import { partsOf, t } from '../../messages/homework.ts';
import { go, useTitle } from '../../platform/location.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { OwnBoard } from '../OwnBoard.tsx';
import { PracticeRun, PracticeTitle } from '../PracticeRun.tsx';
import { Practised } from '../Practised.tsx';
import { PuzzleScene } from '../puzzle/PuzzleScene.tsx';
import { Checklist } from './Checklist.tsx';
import { type OpenWork, puzzleOf, saveParts } from './open-work.ts';

interface PartProps {
  work: OpenWork;
  /** The address of the list of what is left. */
  checklist: string;
  /** The button that leads on from a finished part. */
  onward: ComponentChildren;
  /** Says whose the answers are, where that can be changed. */
  savedFor?: ComponentChildren;
}

const WhatsLeft = ({ checklist }: PartProps) => <LinkButton href={checklist}>{t('whatsLeft')}</LinkButton>;

const Top = ({ title, ...props }: PartProps & { title: string }) => (
  <>
    <PracticeTitle>{title}</PracticeTitle>
    <WhatsLeft {...props} />
  </>
);

function Rounds(props: PartProps) {
  const { id, homework, rules, seat, learner, game } = props.work;
  const storage = useMemo((): GameStorage => {
    const players = withComputers([seat], rules.computers);
    const first =
      game ??
      newLocalGame(players, { ...rules, arithmetic: DEFAULT_SETTINGS.arithmetic, rounds: homework.rounds || 1 });
    const saved = partsRows.watch(id);
    return {
      read: () => saved.peek()?.[0]?.game ?? first,
      write: (next) => saveParts(id, { game: next }),
      watch: (listener) => saved.subscribe(listener),
    };
  }, []);

  // The board shows the name that the homework has now.
  useLayoutEffect(() => {
    const [opened, ...rest] = game?.log ?? [];
    if (!game || opened?.type !== 'opened') return;
    const [before, ...computers] = opened.players;
    if (before.animal === seat.animal && nameOf(before) === nameOf(seat)) return;
    saveParts(id, { game: { ...game, log: [{ ...opened, players: [seat, ...computers] }, ...rest] } });
  }, [seat.animal, nameOf(seat), game === undefined]);

  return (
    <OwnBoard
      learner={learner}
      storage={storage}
      savedFor={props.savedFor}
      tools={<WhatsLeft {...props} />}
      onLeave={() => go(props.checklist)}
      ending={() => props.onward}
    />
  );
}

function Facts(props: PartProps) {
  const { id, homework, practice, seat, learner } = props.work;
  useTitle(t('title'));

  // They are chosen only now, so that what was missed in the rounds is among them.
  useLayoutEffect(() => {
    if (practice) return;
    const facts = factsToAsk(homework, learner.knowledge, today(), learner.settings.tables);
    saveParts(id, { practice: startPractice(facts) });
  }, []);

  if (!practice) return null;
  return (
    <PracticeRun
      player={seat}
      learner={learner}
      practice={{ ...practice, id: `${id}-facts` }}
      onProgress={(next) => saveParts(id, { practice: next })}
      top={<Top {...props} title={t('title')} />}
    >
      <Practised practice={practice} learner={learner}>
        {props.onward}
      </Practised>
      {props.savedFor}
    </PracticeRun>
  );
}

function Puzzle(props: PartProps) {
  const { id, homework, working, seat, learner } = props.work;
  useTitle(t('title'));
  return (
    <PuzzleScene
      run={{ id: `${id}-puzzle`, working, ...puzzleOf(homework) }}
      player={seat}
      learner={learner}
      top={<Top {...props} title={t('puzzle.title')} />}
      savedFor={props.savedFor}
      onward={props.onward}
      onWork={(next) => saveParts(id, { working: next })}
    />
  );
}

const PARTS = { rounds: Rounds, facts: Facts, puzzle: Puzzle };

interface Props extends Pick<PartProps, 'work' | 'savedFor'> {
  /** A part's name. Anything else shows the checklist. */
  place: string | undefined;
  addressOf(part?: HomeworkPart): string;
  /** Where the last part leads. */
  end: { label: string; address: string };
  notices?: ComponentChildren;
  /** For under the checklist. */
  children: ComponentChildren;
}

/** A homework's checklist, or the part of it that is being done. */
export function DoHomework({ work, place, addressOf, end, savedFor, notices, children }: Props) {
  const [next] = work.left;
  const onward = (
    <Button look="primary" big data-focus onClick={() => go(next ? addressOf(next) : end.address)}>
      {next ? t(`next.${next}`) : end.label}
    </Button>
  );
  const part = partsOf(work.homework).find((each) => each === place);
  if (!part) return <Checklist {...{ work, addressOf, onward, notices }}>{children}</Checklist>;
  const Part = PARTS[part];
  return <Part key={work.id} {...{ work, onward, savedFor }} checklist={addressOf()} />;
}
