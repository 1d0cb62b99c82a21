import * as v from 'valibot';
import type { Homework } from '../../../classroom/homework/homework.ts';
import { furthest, NOTHING_DONE } from '../../../classroom/homework/homework.ts';
import { makePuzzle } from '../../../coach/puzzles.ts';
import type { Done } from '../../../learning/sources.ts';
import { replay } from '../../../table/apply.ts';
import type { Player } from '../../../table/players.ts';
import type { Settings } from '../../../table/settings.ts';
import type { SavedParts } from '../../client/assignments.ts';
import { partsRows } from '../../client/assignments.ts';
import type { Learner } from '../../client/learner.ts';
import type { HomeworkPart } from '../../messages/homework.ts';
import { amountOf, partsOf } from '../../messages/homework.ts';
import type { PuzzleWorking } from '../puzzle/working.ts';
import { NO_WORKING, PuzzleWorkingSchema, progressOf } from '../puzzle/working.ts';
import { hasRoundEnded } from '../warm-ups.tsx';

/** The homework on the screen, from a link or from a class: whose it is, and how far it has got. */
export interface OpenWork extends SavedParts {
  /** As it is for this child. */
  homework: Homework;
  /** Of its game. */
  rules: Settings;
  working: PuzzleWorking;
  seat: Player;
  learner: Learner;
  done: Done;
  left: HomeworkPart[];
}

type Given = Pick<OpenWork, 'id' | 'homework' | 'rules' | 'seat' | 'learner'>;

/** It is `undefined` until its row has been read. A part that was finished `elsewhere` is not asked again. */
export function openWork({ learner, ...given }: Given, elsewhere: Done = NOTHING_DONE): OpenWork | undefined {
  const { id, homework } = given;
  const saved = partsRows.watch(id).value;
  if (!saved) return undefined;
  const [parts = { id }] = saved;
  const working = v.is(PuzzleWorkingSchema, parts.working) ? parts.working : NO_WORKING;
  const whole = (part: 'rounds' | 'facts') => (elsewhere[part] >= homework[part] ? homework[part] : 0);
  const done = furthest(doneOf(homework, parts, working), {
    ...elsewhere,
    rounds: whole('rounds'),
    facts: whole('facts'),
  });
  const { settings } = learner;
  return {
    ...given,
    ...parts,
    working,
    done,
    left: partsOf(homework).filter((part) => Number(done[part]) < amountOf(homework, part)),
    learner: {
      id: learner.id,
      knowledge: learner.knowledge,
      record: learner.record,
      settings: {
        ...settings,
        // Homework in which the game did the sums would hand in nothing.
        help: settings.help === 'game' ? 'picture' : settings.help,
        tables: homework.tables.length > 0 ? homework.tables : settings.tables,
      },
    },
  };
}

export function saveParts(id: string, changes: Partial<SavedParts>): void {
  partsRows.put({ ...partsRows.watch(id).peek()?.[0], ...changes, id });
}

/** The whole class gets the same puzzle, so that they can talk about it. */
export function puzzleOf({ setOn, puzzle }: Homework) {
  return { seed: `homework-${setOn}`, grade: puzzle === 'none' ? 'easier' : puzzle };
}

function doneOf(homework: Homework, { game, practice }: SavedParts, working: PuzzleWorking): Done {
  const state = game && replay(game.log);
  const { seed, grade } = puzzleOf(homework);
  const waiting = practice?.questions.slice(practice.done).filter(({ again }) => !again).length ?? homework.facts;
  const isAsking = practice !== undefined && practice.done < practice.questions.length;
  return {
    rounds: state ? state.earlier.length + Number(hasRoundEnded(state)) : 0,
    // A missed fact comes once more, and the last is not done until it has.
    facts: homework.facts - Math.max(waiting, Number(isAsking)),
    puzzle: working.solved.length > 0 && progressOf(makePuzzle(seed, grade), working).task.type === 'made',
  };
}
