import { useEffect, useMemo } from 'preact/hooks';
import type { Attempt, Try } from '../../../arithmetic/attempt.ts';
import { answerTo, type Sum, writeEquation, writeExpression, writeSum } from '../../../arithmetic/sum.ts';
import { type Grade, makePuzzle } from '../../../coach/puzzles.ts';
import { cardRule, type Reading } from '../../../rules/readings.ts';
import { ensurePlayer, saveForSeat } from '../../client/players.ts';
import { chime } from '../../game/sounds.ts';
import { AnswerPad } from '../../game/sums/AnswerPad.tsx';
import { unbroken } from '../../game/sums/Maths.tsx';
import { SumPad } from '../../game/sums/SumPad.tsx';
import { newId } from '../../platform/random.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Question.tsx';
import { Made, Missed } from './Endings.tsx';
import { PUZZLER, type Run } from './run.ts';
import { Scene } from './Scene.tsx';
import { clueWords, pairNames, taskWords, totalNote } from './task-words.ts';
import { t } from './words.ts';
import {
  afterAskingForClue,
  afterAskingForSteps,
  afterChoosing,
  afterOpening,
  afterSolving,
  afterTotal,
  slotsOf,
  stepsOf,
  type Task,
  taskOf,
  type Working,
} from './working.ts';

interface Props {
  run: Run;
  onChange(run: Run): void;
  onNext(grade: Grade): void;
}

/** One puzzle: its cards, and the one question that it is asking. */
export function PuzzleDesk({ run, onChange, onNext }: Props) {
  const { working } = run;
  const puzzle = useMemo(() => makePuzzle(run.seed, run.grade), [run.id]);
  const slots = slotsOf(puzzle, working);
  const task = taskOf(puzzle, working);
  const said = taskWords(task, working);
  useEffect(() => announce(said), [said]);

  const questionOf = (sum: Sum) => `${run.id}/${writeSum(sum)}`;
  const attemptAt = (sum: Sum, made: Try, answer: number): Attempt => {
    return { ...made, id: newId(), player: 'solver', question: questionOf(sum), sum, answer, at: Date.now() };
  };

  function work(next: Working, ...attempts: Attempt[]) {
    const made = run.made + Number(taskOf(puzzle, next).type === 'made');
    for (const attempt of attempts) saveForSeat(run.id, { ...ensurePlayer(), id: PUZZLER }, attempt);
    onChange({ ...run, working: next, made });
  }

  function trySum(sum: Sum, made: Try, answer: number): boolean {
    const right = answer === answerTo(sum);
    if (right) {
      announce(`${writeEquation(sum)}.`);
      chime('solved');
    }
    work(right ? afterSolving(working, sum) : working, attemptAt(sum, made, answer));
    return true;
  }

  function tryTotal(way: Reading[], answer: number, typed: string): boolean {
    // An attempt is at two numbers. A longer total makes attempts only if it is taken a step at a time.
    const sums = way.length === 2 ? stepsOf(way) : [];
    const attempts = sums.map((sum) => attemptAt(sum, { typed, help: 'none', hints: 0 }, answer));
    work(afterTotal(working, way, answer), ...attempts);
    return true;
  }

  const change = (pair: number) => work(afterOpening(working, pair));
  const askForClue = () => work(afterAskingForClue(puzzle, working));

  function panel() {
    switch (task.type) {
      case 'choose':
        return (
          <Choose task={task} onClue={askForClue} onChoose={(how) => work(afterChoosing(working, task.pair, how))} />
        );
      case 'pair':
      case 'step':
        return (
          <SumPad
            key={questionOf(task.sum)}
            question={questionOf(task.sum)}
            sum={task.sum}
            note={said}
            onTry={(made, answer) => trySum(task.sum, made, answer)}
          >
            {task.type === 'pair' && task.slot.choices.length > 1 && (
              <Button onClick={() => change(task.pair)}>{t('otherWay')}</Button>
            )}
          </SumPad>
        );
      case 'total':
        return (
          <AnswerPad
            key={writeExpression(task.way)}
            expression={unbroken(task.way)}
            message={totalNote(task, working)}
            onAnswer={(answer, typed) => tryTotal(task.way, answer, typed)}
          >
            <Button disabled={working.help?.rung === 'steps'} onClick={() => work(afterAskingForSteps(working))}>
              {t('steps')}
            </Button>
          </AnswerPad>
        );
      case 'missed':
        return <Missed said={said} slots={slots} tried={working.tried} onChange={change} onClue={askForClue} />;
      case 'made':
        return <Made way={task.way} run={run} onNext={onNext} />;
    }
  }

  return (
    <Question name={nameOf(task)} class={`desk puzzle puzzle-${task.type}`}>
      <Scene slots={slots} task={task} onChange={change} />
      {panel()}
    </Question>
  );
}

function nameOf(task: Task): string {
  if (task.type === 'choose') return `choose ${task.pair}`;
  return `${task.type} ${'sum' in task ? writeSum(task.sum) : writeExpression(task.way)}`;
}

interface ChooseProps {
  task: Extract<Task, { type: 'choose' }>;
  onChoose(reading: Reading): void;
  onClue(): void;
}

function Choose({ task: { slot, clue }, onChoose, onClue }: ChooseProps) {
  const rule = cardRule(slot.cards);
  return (
    <div class="desk-panel stack">
      <h2>{t('choose', pairNames(slot.cards))}</h2>
      <p class={clue ? 'notice' : 'soft puzzle-rule'}>
        {clue ? clueWords(clue) : t(rule === 'ace' ? 'rule.ace' : 'rule.face')}
      </p>
      <div class="puzzle-choices">
        {slot.choices.map((reading, index) => (
          <Button
            key={reading.value}
            class="big"
            data-focus={index === 0 || undefined}
            onClick={() => onChoose(reading)}
          >
            {writeSum(reading)}
          </Button>
        ))}
      </div>
      <Button once class="puzzle-foot" aria-disabled={clue?.named || undefined} onClick={onClue}>
        {t(clue ? 'clue.more' : 'clue')}
      </Button>
    </div>
  );
}
