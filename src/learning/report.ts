import * as v from 'valibot';
import { type Attempt, firstAttempts, isRight, isRightFirstTime } from '../arithmetic/attempt.ts';
import { isFactKey } from '../arithmetic/facts.ts';
import { list } from '../arithmetic/fields.ts';
import { recogniseSlip, SLIP_KINDS } from '../arithmetic/slips.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { SumSchema } from '../arithmetic/sum.ts';
import { GAME_IDS } from '../rules/games.ts';
import { PlayerSchema } from '../table/players.ts';
import { SamplesSchema, samplesOf, TimesSchema, timesOf } from './evidence.ts';
import type { Day, Knowledge } from './knowledge.ts';
import { dayOf, factsThatAre, learn, type Recall, recallOf, weekOf } from './knowledge.ts';
import type { Child } from './roster.ts';

const count = v.number();
const slipKind = v.picklist(SLIP_KINDS);
const wrongAnswer = v.object({ sum: SumSchema, typed: v.string(), slip: v.optional(slipKind) });
const slip = { kind: slipKind, count, example: wrongAnswer };

/** Sums, not tries: three tries at one asking of 7 × 8 are one sum tried. */
export const ScoreSchema = v.object({ tried: count, rightFirstTime: count });

const SumsReportSchema = v.object({
  ...ScoreSchema.entries,
  hints: count,
  wrongAnswers: count,
  /** Oldest first, and at most `WRONG_ANSWERS_LISTED`. */
  latestWrong: v.array(wrongAnswer),
});

export const KnowledgeSchema = v.record(
  v.string(),
  v.object({ level: count, day: count, owed: count, at: count, recent: v.optional(v.string()) }),
);

/** The counts are of the period that was asked for. `knowledge`, `weeks`, `skills` and `seconds` are of all time, since knowing builds up. */
export const ReportSchema = v.object({
  children: v.array(
    v.object({
      player: PlayerSchema,
      /** The times tables that they are working on. None means all. */
      tables: list(count),
      removed: v.boolean(),
      multiply: SumsReportSchema,
      add: SumsReportSchema,
      /** The commonest come first. */
      slips: v.array(v.object(slip)),
      knowledge: KnowledgeSchema,
      weeks: v.array(v.object({ week: count, known: count })),
      divide: SumsReportSchema,
      subtract: SumsReportSchema,
      tenths: SumsReportSchema,
      game: v.picklist(GAME_IDS),
      /** When the teacher last chose it, or 0. */
      gameSince: count,
      skills: SamplesSchema,
      seconds: TimesSchema,
    }),
  ),
  /** The commonest come first. */
  slips: v.array(v.object({ ...slip, madeBy: v.array(v.string()) })),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
export type SumsReport = v.InferOutput<typeof SumsReportSchema>;
export type Report = v.InferOutput<typeof ReportSchema>;
export type ChildReport = Report['children'][number];

/** An attempt as a report reads it: `player` is the child whose source it is in. Outside a lesson, `lesson` is 0 or absent. */
export type Answer = Omit<Attempt, 'id'> & { lesson?: number };

export const WRONG_ANSWERS_LISTED = 50;

/** What a report counts apart, in the order that it shows them. */
export const KINDS_OF_SUM = ['multiply', 'add', 'divide', 'subtract', 'tenths'] as const;
export type KindOfSum = (typeof KINDS_OF_SUM)[number];

export const KIND_OF: Record<Sum['op'], KindOfSum> = {
  multiply: 'multiply',
  add: 'add',
  divide: 'divide',
  subtract: 'subtract',
  'add-tenths': 'tenths',
  'multiply-tenths': 'tenths',
};

/** The recalls in one child's answers, by time: work done at home can arrive after a later lesson. */
export function recallsIn(answers: readonly Answer[], timezoneOffset = 0): Recall[] {
  return recallsOfFirsts(byTime(firstAttempts(answers)), timezoneOffset);
}

function recallsOfFirsts(firsts: readonly Answer[], timezoneOffset = 0): Recall[] {
  return firsts.map((first) => recallOf(first, dayOf(first.at, timezoneOffset)));
}

function byTime(answers: readonly Answer[]): Answer[] {
  return [...answers].sort((a, b) => a.at - b.at);
}

export function scoreOf(answers: readonly Answer[]): Score {
  return scoreOfFirsts(firstAttempts(answers));
}

function scoreOfFirsts(firsts: readonly Answer[]): Score {
  return { tried: firsts.length, rightFirstTime: firsts.filter(isRightFirstTime).length };
}

/** Whether an answer was given in the week that begins on a Monday. With none, any was. */
export function isInWeek({ at }: Pick<Answer, 'at'>, week: Day | undefined, timezoneOffset: number): boolean {
  return week === undefined || weekOf(dayOf(at, timezoneOffset)) === week;
}

interface Period {
  /** Decides where a day ends. */
  timezoneOffset?: number;
  /** Which answers belong to the period that is asked for. Without it, all do. */
  counts?(answer: Answer): boolean;
}

/** One child's row, from the answers in their sources. The tries at each question are in the order they were made. */
export function reportOnChild(
  { player, settings, removed = false, gameSince = 0 }: Child,
  answers: readonly Answer[],
  { timezoneOffset, counts }: Period = {},
): ChildReport {
  const firsts = firstAttempts(answers);
  const counted = counts ? answers.filter(counts) : answers;
  const countedFirsts = counted.length === answers.length ? firsts : firstAttempts(counted);
  const inOrder = byTime(firsts);
  const recalls = recallsOfFirsts(inOrder, timezoneOffset);
  const knowledge = learn({}, recalls);
  const wrong = wrongAnswersIn(counted);

  // A year has thousands of each, so they are sorted once.
  const [firstsOf, wrongOf] = [byKind(countedFirsts), byKind(wrong)];
  const hintedOf = byKind(counted.filter(({ hints }) => hints > 0));
  const sumsReport = (kind: KindOfSum): SumsReport => ({
    ...scoreOfFirsts(firstsOf[kind]),
    hints: hintedOf[kind].reduce((all, { hints }) => all + hints, 0),
    wrongAnswers: wrongOf[kind].length,
    latestWrong: wrongOf[kind].slice(-WRONG_ANSWERS_LISTED),
  });

  return {
    player,
    tables: settings.tables,
    removed,
    multiply: sumsReport('multiply'),
    add: sumsReport('add'),
    slips: slipsIn(wrong),
    knowledge,
    weeks: knownByWeek(sinceFirstFact(recalls)),
    divide: sumsReport('divide'),
    subtract: sumsReport('subtract'),
    tenths: sumsReport('tenths'),
    game: settings.game,
    gameSince,
    skills: samplesOf(recalls, inOrder),
    seconds: timesOf(recalls, inOrder),
  };
}

/** Until a child has met a fact, nothing says how many they know. Additions are half of all sums, and change no count. */
function sinceFirstFact(recalls: readonly Recall[]): Recall[] {
  const first = recalls.findIndex(({ fact }) => isFactKey(fact));
  return first < 0 ? [] : recalls.filter(({ fact }, place) => place >= first && !fact.includes('+'));
}

/** A class's report, from its rows. */
export function reportOnClass(children: ChildReport[]): Report {
  const slips = SLIP_KINDS.flatMap((kind) => {
    const made = children.flatMap(({ player, slips }) =>
      slips.flatMap((each) => (each.kind === kind ? { ...each, by: player.id } : [])),
    );
    const [first] = made;
    const count = made.reduce((all, each) => all + each.count, 0);
    return first ? { kind, count, example: first.example, madeBy: made.map(({ by }) => by) } : [];
  });
  return { children, slips: slips.sort(commonestFirst) };
}

function byKind<Item extends { sum: Sum }>(items: readonly Item[]): Record<KindOfSum, Item[]> {
  const kinds: Record<KindOfSum, Item[]> = { multiply: [], add: [], divide: [], subtract: [], tenths: [] };
  for (const item of items) kinds[KIND_OF[item.sum.op]].push(item);
  return kinds;
}

function wrongAnswersIn(answers: readonly Answer[]): SumsReport['latestWrong'] {
  return answers
    .filter((answer) => !isRight(answer))
    .map(({ sum, typed, answer }) => {
      const slip = recogniseSlip(sum, answer)?.kind;
      return { sum, typed, ...(slip && { slip }) };
    });
}

export function slipsIn(wrong: SumsReport['latestWrong']): ChildReport['slips'] {
  return SLIP_KINDS.flatMap((kind) => {
    const made = wrong.filter(({ slip }) => slip === kind);
    // A parent is shown the latest example, not one from September.
    const example = made.at(-1);
    return example ? { kind, count: made.length, example } : [];
  }).sort(commonestFirst);
}

function commonestFirst(a: { count: number }, b: { count: number }): number {
  return b.count - a.count;
}

/** How many products were known at the end of each week that has a recall, from recalls in the order they were made. */
export function knownByWeek(recalls: Iterable<Recall>): { week: Day; known: number }[] {
  const weeks: { week: Day; recalls: Recall[] }[] = [];
  for (const recall of recalls) {
    const last = weeks.at(-1);
    if (last && weekOf(recall.day) <= last.week) last.recalls.push(recall);
    else weeks.push({ week: weekOf(recall.day), recalls: [recall] });
  }
  let knowledge: Knowledge = {};
  return weeks.map(({ week, recalls }) => {
    knowledge = learn(knowledge, recalls);
    return { week, known: factsThatAre('known', knowledge).length };
  });
}
