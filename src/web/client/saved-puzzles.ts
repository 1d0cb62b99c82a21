import * as v from 'valibot';
import { IdSchema } from '../../arithmetic/fields.ts';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../coach/puzzles.ts';
import { liveCollection } from '../platform/live-rows.ts';

export type PuzzleName = { grade: PuzzleLevel; seed: string };

/** One child's work on one puzzle. */
export const PuzzleRunSchema = v.object({
  /** Also the start of its questions' names. */
  id: IdSchema,
  /** Who began it. Its source says whose it is now. */
  player: IdSchema,
  grade: v.picklist(PUZZLE_LEVELS),
  seed: v.string(),
  /** The puzzle's own screen reads it. */
  working: v.unknown(),
});

export const groupOf = ({ grade, seed }: PuzzleName) => `${grade}/${seed}`;

export const puzzleRows = liveCollection('puzzles', PuzzleRunSchema, (run) => [groupOf(run), run.id]);
