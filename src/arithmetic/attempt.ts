import { answerTo, type Sum } from './sum.ts';

/** What was on the screen while the child typed. */
export const HELP_SHOWN = ['none', 'picture', 'worked'] as const;
export type HelpShown = (typeof HELP_SHOWN)[number];

/** A player's own setting: do it all, do it with the picture already open, or let the game do it. */
export const HELP_LEVELS = ['self', 'picture', 'game'] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

/** What a child hands in. */
export interface Try {
  typed: string;
  help: HelpShown;
  /** How many hints they asked for since their last try at this question. */
  hints: number;
}

/** One try at one sum. It never changes a score, and only its owner and their teacher see it. */
export interface Attempt extends Try {
  id: string;
  player: string;
  /** The same for every try at one asking of a sum. */
  question: string;
  sum: Sum;
  /** `typed`, read as a number. */
  answer: number;
  /** Milliseconds since 1970. */
  at: number;
}

export function isRight({ sum, answer }: Pick<Attempt, 'sum' | 'answer'>): boolean {
  return answer === answerTo(sum);
}

/** Whether a question's first attempt counts as right first time. Copying the worked answer does not. */
export function isRightFirstTime(first: Pick<Attempt, 'sum' | 'answer' | 'help'>): boolean {
  return isRight(first) && first.help !== 'worked';
}

/** Each player's first attempt at each question, from attempts in the order they were made. */
export function firstAttempts<Made extends Pick<Attempt, 'player' | 'question'>>(attempts: Iterable<Made>): Made[] {
  const firsts = new Map<string, Made>();
  for (const attempt of attempts) {
    const key = `${attempt.player} ${attempt.question}`;
    if (!firsts.has(key)) firsts.set(key, attempt);
  }
  return [...firsts.values()];
}
