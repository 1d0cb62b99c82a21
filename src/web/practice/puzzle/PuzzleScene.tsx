import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { isRight } from '../../../arithmetic/attempt.ts';
import { writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import { makePuzzle } from '../../../coach/puzzles.ts';
import type { Player } from '../../../table/players.ts';
import { Pier } from '../../board/pier/Pier.tsx';
import { Seaside } from '../../board/pier/Seaside.tsx';
import type { Learner } from '../../client/learner.ts';
import { announce } from '../../ui/announce.ts';
import { Row } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { PracticePad } from '../PracticePad.tsx';
import { Pairs } from './Pairs.tsx';
import { Choose, headingOf, Made, Missed } from './Panels.tsx';
import css from './puzzle.module.css';
import {
  afterAskingForClue,
  afterChoosing,
  afterOpening,
  afterSolving,
  otherSolutions,
  type PuzzleWorking,
  progressOf,
} from './working.ts';

/** More piers than this would not fit. The panel writes out every way. */
const OTHER_PIERS = 2;

interface Props {
  /** `id` names this go at the puzzle, and begins the name of each of its questions. */
  run: { id: string; seed: string; grade: Parameters<typeof makePuzzle>[1]; working: PuzzleWorking };
  player: Pick<Player, 'id' | 'animal'>;
  learner: Learner;
  top: ComponentChildren;
  /** The buttons that lead on from a solved puzzle. */
  onward: ComponentChildren;
  /** Above those buttons: whom the sums were saved for. */
  savedFor: ComponentChildren;
  /** Called at every step. */
  onWork(working: PuzzleWorking): void;
}

/** One puzzle: its cards, its pier, and the one question that it is asking. */
export function PuzzleScene({ run, player, learner, top, onward, savedFor, onWork }: Props) {
  const { working } = run;

  const puzzle = useMemo(() => makePuzzle(run.seed, run.grade), []);
  const progress = progressOf(puzzle, working, learner.settings.help === 'game');
  const { slots, task } = progress;
  const others = task.type === 'made' ? otherSolutions(puzzle, slots) : [];
  const heading = headingOf(progress);
  useEffect(() => announce(heading), [heading]);

  const change = (pair: number) => onWork(afterOpening(working, pair));
  const askForClue = () => onWork(afterAskingForClue(puzzle, working));

  function onAttempt(attempt: Attempt) {
    if (isRight(attempt)) announce(`${writeEquation(attempt.sum)}.`);
    onWork(isRight(attempt) ? afterSolving(working, attempt.sum) : working);
  }

  function panel() {
    switch (task.type) {
      case 'choose':
        return (
          <Choose
            task={task}
            onClue={askForClue}
            onChoose={(how) => onWork(afterChoosing(working, task.slot.pair, how))}
          />
        );
      case 'pair':
      case 'total':
        return (
          <PracticePad
            learner={learner}
            player={player.id}
            question={`${run.id}/${writeSum(task.sum)}`}
            sum={task.sum}
            onAttempt={onAttempt}
          />
        );
      case 'missed':
        return <Missed slots={slots} onChange={change} onClue={askForClue} />;
      case 'made':
        return (
          <Made slots={slots} others={others}>
            {savedFor}
            <Row fill>{onward}</Row>
          </Made>
        );
    }
  }

  const name = `${task.type} ${'slot' in task && task.slot.pair} ${'sum' in task && writeSum(task.sum)}`;
  return (
    <Seaside
      top={top}
      panel={
        <Question name={name} class={css.question}>
          <h2>{heading}</h2>
          {panel()}
        </Question>
      }
    >
      {task.type !== 'made' && <Pairs progress={progress} onChange={change} />}
      <Pier
        animal={player.animal}
        pairs={slots
          .filter(({ laid }) => laid)
          .map(({ cards, reading }) => ({ cards: task.type === 'made' ? cards : undefined, reading }))}
        gap={progress.total > 0 && !('sum' in task) && 'told'}
        cheering={task.type === 'made'}
      />
      {others.slice(0, OTHER_PIERS).map((way, index) => (
        <Pier key={index} seat="player1" pairs={way} />
      ))}
    </Seaside>
  );
}
