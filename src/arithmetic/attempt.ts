import * as v from 'valibot';
import { MAX_ANSWER_LENGTH } from './answer.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from './fields.ts';
import { answerTo, SumSchema } from './sum.ts';

/** What was on the screen while the child typed. */
export const HELP_SHOWN = ['none', 'picture', 'worked'] as const;
export type HelpShown = (typeof HELP_SHOWN)[number];

/** A child who takes longer than this over one sum has stopped working on it. */
export const MOST_SECONDS = 60;

/** What a child hands in. */
export const TrySchema = v.object({
  typed: text(MAX_ANSWER_LENGTH),
  help: v.picklist(HELP_SHOWN),
  /** How many hints they asked for since their last try at this question. */
  hints: wholeNumber(9),
  /** How long a first try took, rounded up. One that was interrupted has none. Only a teacher is ever shown it. */
  seconds: v.optional(v.pipe(wholeNumber(MOST_SECONDS), v.minValue(1))),
});
export type Try = v.InferOutput<typeof TrySchema>;

/** One try at one sum. It never changes a score, and only its owner and their teacher see it. */
export const AttemptSchema = v.object({
  ...TrySchema.entries,
  id: IdSchema,
  player: IdSchema,
  /** The same for every try at one asking of a sum. */
  question: text(160),
  sum: SumSchema,
  /** `typed`, read as a number. */
  answer: v.pipe(v.number(), v.finite()),
  at: TimeSchema,
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** Just the try, out of a command or an attempt that holds one. */
export function tryIn({ typed, help, hints, seconds }: Try): Try {
  return seconds ? { typed, help, hints, seconds } : { typed, help, hints };
}

export function isRight({ sum, answer }: Pick<Attempt, 'sum' | 'answer'>): boolean {
  return answer === answerTo(sum);
}

/** Whether a question's first attempt counts as right first time. Copying the worked answer does not. */
export function isRightFirstTime(first: Pick<Attempt, 'sum' | 'answer' | 'help'>): boolean {
  return isRight(first) && first.help !== 'worked';
}

type Asking = Pick<Attempt, 'player' | 'question'>;

/**
 * Gives a function that is shown attempts in the order they were made, and says of each whether it is its player's
 * first at that question.
 */
export function firstAttemptFilter(): (attempt: Asking) => boolean {
  const asked = new Map<string, Set<string>>();
  return ({ player, question }) => {
    const questions = asked.get(player) ?? new Set();
    if (questions.has(question)) return false;
    asked.set(player, questions.add(question));
    return true;
  };
}

/** Each player's first attempt at each question, from attempts in the order they were made. */
export function firstAttempts<Made extends Asking>(attempts: Iterable<Made>): Made[] {
  return [...attempts].filter(firstAttemptFilter());
}
