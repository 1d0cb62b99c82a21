import * as v from 'valibot';
import { MAX_ANSWER_LENGTH, readAnswer } from '../../arithmetic/answer.ts';
import { type Attempt, firstAttempts, HELP_SHOWN, isRight, MOST_SECONDS } from '../../arithmetic/attempt.ts';
import { DAY_MS, MINUTE_MS, text, wholeNumber } from '../../arithmetic/fields.ts';
import { answerTo, type Sum } from '../../arithmetic/sum.ts';
import { isInFuture } from '../../learning/knowledge.ts';
import type { Done, Outline, Source } from '../../learning/sources.ts';
import { DoneSchema, OutlineSchema } from '../../learning/sources.ts';
import type { Operation } from '../../rules/operations.ts';
import { OPERATIONS } from '../../rules/operations.ts';
import { faultIn } from '../../rules/readings.ts';
import { ANIMALS, cleanName } from '../../table/players.ts';
import { findLinks } from '../links.ts';
import { fingerprintOf, type LinkRefusal, type PayloadRefusal, pack, unpack } from './payload.ts';

/** Version 1 had only additions and products. It had no times, and held the coach's marks, which are passed over. */
const VERSION = 2;
const ROUTE = '#/hand-in/';

/** Longer links are cut by some mail and classroom apps. */
export const MAX_LINK_LENGTH = 2000;
/** Several times what the longest homework asks. */
const MOST_TRIES = 1000;
const DAYS_BELIEVED = 100;
/** How the id of a hand-in's source begins, and that of each attempt in it. */
const HANDED_IN = 'homework-';

/** Random, and short to save room. */
const ShortIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,8}$/));
const MinuteSchema = wholeNumber(1e9);
/** The help shown, plus three for each hint. */
const HelpSchema = wholeNumber(HELP_SHOWN.length * 10 - 1);
/** A right answer need not be written out. */
const TrySchema = v.union([
  HelpSchema,
  v.strictTuple([
    HelpSchema,
    v.pipe(
      text(MAX_ANSWER_LENGTH),
      v.check((typed) => readAnswer(typed) !== undefined),
    ),
  ]),
]);
const OperandSchema = wholeNumber(9999);
const OperationSchema = wholeNumber(OPERATIONS.length - 1);
const SIDES = ['left', 'right'] as const;

/** An operation by its place. In the second step of an expression, the bracket's side and its sum follow. */
const SignSchema = v.union([
  OperationSchema,
  v.strictTuple([OperationSchema, wholeNumber(SIDES.length - 1), OperandSchema, OperationSchema, OperandSchema]),
]);
type Sign = v.InferOutput<typeof SignSchema>;

function signOf({ op, bracket }: Sum): Sign {
  const place = OPERATIONS.indexOf(op);
  return bracket
    ? [place, SIDES.indexOf(bracket.side), bracket.left, OPERATIONS.indexOf(bracket.op), bracket.right]
    : place;
}

function sumWith(left: number, sign: Sign, right: number): Sum {
  if (typeof sign === 'number') return { left, op: OPERATIONS[sign] as Operation, right };
  const [op, side, ...inner] = sign;
  return { ...sumWith(left, op, right), bracket: { ...sumWith(...inner), side: side ? 'right' : 'left' } };
}

/** Minutes since the question before, the sum, and each try at it. */
const QuestionSchema = v.tupleWithRest([MinuteSchema, OperandSchema, SignSchema, OperandSchema], TrySchema);
type Question = v.InferOutput<typeof QuestionSchema>;

const HeadSchema = v.object({
  /** One child's go at one homework. Every hand-in of it has the same. */
  work: ShortIdSchema,
  /** The player on the child's device, which tells two children of one name apart. */
  sender: ShortIdSchema,
  animal: v.picklist(ANIMALS),
  homework: OutlineSchema,
  done: DoneSchema,
});

const HandInSchema = v.object({
  ...HeadSchema.entries,
  /** How many tries did not fit. */
  leftOut: wholeNumber(1e9),
  questions: v.pipe(
    v.array(QuestionSchema),
    // No game asks 7 ÷ 0 or 2 − 9, and neither has an answer to give back.
    v.everyItem(([, left, sign, right]) => !faultIn(sumWith(left, sign, right))),
    v.check((questions) => questions.reduce((tries, { length }) => tries + length - 4, 0) <= MOST_TRIES),
  ),
  /** For each question, how long its first try took, or 0. Apart from the questions, they pack into less room. */
  seconds: v.optional(v.array(wholeNumber(MOST_SECONDS)), []),
});

/** What a child has done of a homework, by their own word. */
export interface Work extends v.InferOutput<typeof HeadSchema> {
  name: string;
  /** In the order that they were made. */
  attempts: readonly Attempt[];
}

/** Work as it arrives. Its attempts' times are to the minute, and their ids are the same in every hand-in of it. */
export interface HandIn extends Work {
  payload: string;
  leftOut: number;
}

/** What is short of room loses its times, then its latest second and third tries, and only then its latest questions. */
export function handInLink(address: string, { name, attempts, ...rest }: Work): string {
  const head = v.parse(HeadSchema, rest);
  const firsts = new Map<string, Attempt>();
  for (const attempt of attempts) if (!firsts.has(attempt.question)) firsts.set(attempt.question, attempt);
  const byWorth = [...new Set([...firsts.values(), ...attempts])];
  // An address that would leave no room for the work is left off: the rest can still be pasted.
  const start = (address.length > MAX_LINK_LENGTH / 2 ? '' : address) + ROUTE;
  const linkWith = (count: number, times?: { seconds: number[] }) => {
    const data = {
      ...head,
      leftOut: attempts.length - count,
      questions: questionsOf(byWorth.slice(0, count)),
      ...times,
    };
    return start + pack(VERSION, { label: cleanName(name), data });
  };

  const seconds = [...firsts.values()].map((first) => first.seconds ?? 0);
  if (seconds.some(Boolean) && attempts.length <= MOST_TRIES) {
    const whole = linkWith(attempts.length, { seconds });
    if (whole.length <= MAX_LINK_LENGTH) return whole;
  }
  let [fits, tooMany] = [0, Math.min(attempts.length, MOST_TRIES) + 1];
  for (let count = tooMany - 1; count > fits; count = Math.floor((fits + tooMany) / 2)) {
    if (linkWith(count).length <= MAX_LINK_LENGTH) fits = count;
    else tooMany = count;
  }
  return linkWith(fits);
}

function questionsOf(attempts: readonly Attempt[]): Question[] {
  const questions = new Map<string, Question>();
  let minute = 0;
  for (const attempt of attempts) {
    const { sum } = attempt;
    let question = questions.get(attempt.question);
    if (!question) {
      // A clock that was put back must not reorder the work.
      const since = Math.max(0, Math.floor(attempt.at / MINUTE_MS) - minute);
      minute += since;
      question = [since, sum.left, signOf(sum), sum.right];
      questions.set(attempt.question, question);
    }
    const help = HELP_SHOWN.indexOf(attempt.help) + HELP_SHOWN.length * attempt.hints;
    question.push(isRight(attempt) ? help : [help, attempt.typed]);
  }
  return [...questions.values()];
}

/** When work is taken to have been done if its own time cannot be believed. */
const noonOf = ({ setOn }: Outline) => (setOn + 0.5) * DAY_MS;

function attemptsIn(handIn: v.InferOutput<typeof HandInSchema>): Attempt[] {
  const { questions, seconds, work, sender: player, homework } = handIn;
  // A child's clock may be years out. The teacher's says when the homework was set, in some time zone.
  const [earliest, latest] = [Math.max(0, homework.setOn - 1), homework.setOn + DAYS_BELIEVED];
  const believed = (at: number) => (at >= earliest * DAY_MS && at <= latest * DAY_MS ? at : noonOf(homework));
  let minute = 0;
  let made = 0;
  return questions.flatMap(([since, left, sign, right, ...tries], place) => {
    minute += since;
    const sum = sumWith(left, sign, right);
    const question = `${HANDED_IN}${work}-${place}`;
    return tries.map((each, index) => {
      const [help, typed] = typeof each === 'number' ? [each, `${answerTo(sum)}`] : each;
      return {
        id: `${question}-${index}`,
        player,
        question,
        sum,
        typed,
        answer: readAnswer(typed) ?? 0,
        help: HELP_SHOWN[help % HELP_SHOWN.length] ?? 'none',
        hints: Math.floor(help / HELP_SHOWN.length),
        at: believed(minute * MINUTE_MS) + made++,
        ...(index === 0 && seconds[place] ? { seconds: seconds[place] } : {}),
      };
    });
  });
}

export function readHandIn(found: string): { ok: true; handIn: HandIn } | ({ ok: false } & PayloadRefusal) {
  const unpacked = unpack(found, VERSION, HandInSchema);
  if (!unpacked.ok) return unpacked;
  const { questions: _questions, seconds: _seconds, ...head } = unpacked.data;
  const attempts = attemptsIn(unpacked.data);
  return { ok: true, handIn: { ...head, name: cleanName(unpacked.label), attempts, payload: unpacked.payload } };
}

/** Every hand-in link in any text, each once. A damaged copy is no loss, and is not refused, if a whole one is there. */
export function findHandIns(within: string): { handIns: HandIn[]; refused: LinkRefusal[] } {
  const handIns = new Map<string, HandIn>();
  const refused = new Map<string, LinkRefusal>();
  for (const {
    screen,
    parts: [found = ''],
    rest,
  } of findLinks(within)) {
    if (screen === 'homework' && found) {
      // Every child's is the same, so each kind is mentioned once.
      const fault = rest.startsWith('/') ? 'address-bar' : 'homework-link';
      refused.set(fault, { fault, label: '' });
    }
    if (screen !== 'hand-in') continue;
    const print = fingerprintOf(found);
    const known = handIns.get(print);
    if (known && found.startsWith(known.payload)) continue;
    const read = readHandIn(found);
    if (read.ok) handIns.set(print, read.handIn);
    else if (read.label.length >= (refused.get(print)?.label.length ?? 0)) {
      refused.set(print, { fault: read.fault, label: read.label });
    }
  }
  return {
    handIns: [...handIns.values()],
    refused: [...refused].flatMap(([print, refusal]) => (handIns.has(print) ? [] : refusal)),
  };
}

export function isFinished(homework: Outline, done: Done): boolean {
  return done.rounds >= homework.rounds && done.facts >= homework.facts && (done.puzzle || homework.puzzle === 'none');
}

/** A hand-in as a source of a class, and as yet nobody's. */
export function sourceOf({ work, sender, name, homework, done, attempts, leftOut }: HandIn, now: number): Source {
  const handIn = { homework, done, sums: firstAttempts(attempts).length, tries: attempts.length + leftOut, leftOut };
  const last = attempts.at(-1)?.at ?? now;
  // Work from a fast clock goes back to the day that it was set, so that it cannot outweigh what was done since.
  const at = Math.min(isInFuture(last, now) ? noonOf(homework) : last, now);
  return { id: HANDED_IN + work, kind: 'hand-in', child: null, device: sender, name, at, changedAt: now, handIn };
}

/** A hand-in's attempts, none of them later than its source. */
export function attemptsOfHandIn({ attempts }: HandIn, source: Source): Attempt[] {
  return attempts.map((attempt) => ({ ...attempt, at: Math.min(attempt.at, source.at) }));
}

/** Work only grows, so the later of two hand-ins is the one with more in it, whatever the child's clock said. */
export function isFuller({ handIn }: Source, { handIn: than }: Source): boolean {
  const parts = (done?: Done) => (done ? done.rounds + done.facts + Number(done.puzzle) : -1);
  return ((handIn?.tries ?? 0) - (than?.tries ?? 0) || parts(handIn?.done) - parts(than?.done)) > 0;
}
