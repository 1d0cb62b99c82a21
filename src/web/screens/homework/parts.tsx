import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { factsToAsk } from '../../../classroom/homework/homework.ts';
import { startPractice } from '../../../learning/practice.ts';
import { type GameStorage, localConnection } from '../../../table/local.ts';
import { withComputers } from '../../../table/players.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { Board } from '../../board/Board.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import { partsRows } from '../../client/assignments.ts';
import { recording } from '../../client/learner.ts';
import { today } from '../../client/players.ts';
import { chance, newLocalGame } from '../../client/saved-game.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/homework.ts';
import { go, useTitle } from '../../platform/location.ts';
import { PracticeRun, PracticeTitle } from '../../practice/PracticeRun.tsx';
import { Practised } from '../../practice/Practised.tsx';
import { PuzzleScene } from '../../practice/puzzle/PuzzleScene.tsx';
import { WARM_UPS } from '../../practice/warm-ups.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { type OpenWork, puzzleOf, saveParts } from './open-work.ts';

export interface PartProps {
  work: OpenWork;
  /** The address of the list of what is left. */
  checklist: string;
  /** The button that leads on from a finished part. */
  onward: ComponentChildren;
}

const WhatsLeft = ({ checklist }: PartProps) => <LinkButton href={checklist}>{t('whatsLeft')}</LinkButton>;

const Top = ({ title, ...props }: PartProps & { title: string }) => (
  <>
    <PracticeTitle>{title}</PracticeTitle>
    <WhatsLeft {...props} />
  </>
);

export function Rounds(props: PartProps) {
  const { id, homework, seat, learner, game } = props.work;
  const connection = useMemo(() => {
    const players = withComputers([seat], DEFAULT_SETTINGS.computers);
    const first = game ?? newLocalGame(players, { ...DEFAULT_SETTINGS, rounds: homework.rounds || 1 });
    const saved = partsRows.watch(id);
    const storage: GameStorage = {
      read: () => saved.peek()?.[0]?.game ?? first,
      write: (next) => saveParts(id, { game: next }),
      watch: (listener) => saved.subscribe(listener),
    };
    return recording(localConnection(storage, chance), learner.record);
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
    <Board
      connection={connection}
      learnerOf={() => learner}
      interlude={WARM_UPS}
      savedFor={<SavedFor sources={[props.work.source]} />}
      tools={<WhatsLeft {...props} />}
      onLeave={() => go(props.checklist)}
      ending={() => props.onward}
    />
  );
}

export function Facts(props: PartProps) {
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
      <SavedFor sources={[props.work.source]} />
    </PracticeRun>
  );
}

export function Puzzle(props: PartProps) {
  const { id, homework, working, seat, learner } = props.work;
  useTitle(t('title'));
  return (
    <PuzzleScene
      run={{ id: `${id}-puzzle`, working, ...puzzleOf(homework) }}
      player={seat}
      learner={learner}
      top={<Top {...props} title={t('puzzle.title')} />}
      savedFor={<SavedFor sources={[props.work.source]} />}
      onward={props.onward}
      onWork={(next) => saveParts(id, { working: next })}
    />
  );
}
