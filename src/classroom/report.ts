import * as v from 'valibot';
import { type Attempt, firstAttemptFilter, isRight, isRightFirstTime } from '../arithmetic/attempt.ts';
import { factKey } from '../arithmetic/facts.ts';
import { list } from '../arithmetic/fields.ts';
import { dayOf, knownByWeek, learn, type Recall, recallOf } from '../arithmetic/knowledge.ts';
import { recogniseSlip, SLIP_KINDS, type SlipKind } from '../arithmetic/slips.ts';
import { SumSchema } from '../arithmetic/sum.ts';
import { MARKS, type Mark } from '../coach/review.ts';
import { PlayerSchema } from '../table/players.ts';

const count = v.number();
const ids = v.array(v.string());
const slipKind = v.picklist(SLIP_KINDS);
const wrongAnswer = v.object({ sum: SumSchema, typed: v.string(), slip: v.optional(slipKind) });
const slip = { kind: slipKind, count, example: wrongAnswer };

/** Sums, not tries: three tries at one asking of 7 × 8 are one sum tried. */
const ScoreSchema = v.object({ tried: count, rightFirstTime: count });

const SumsReportSchema = v.object({
  ...ScoreSchema.entries,
  hints: count,
  wrongAnswers: count,
  /** Oldest first, and at most `WRONG_ANSWERS_LISTED`. */
  latestWrong: v.array(wrongAnswer),
});

/** The counts are of the period that was asked for. `knowledge` and `weeks` are of all time, since knowing builds up. */
export const ReportSchema = v.object({
  children: v.array(
    v.object({
      player: PlayerSchema,
      /** The times tables that they are working on. None means all. */
      tables: list(count),
      removed: v.boolean(),
      multiply: SumsReportSchema,
      add: SumsReportSchema,
      choices: v.object(v.entriesFromList(MARKS, count)),
      /** The commonest come first. */
      slips: v.array(v.object(slip)),
      /** Of products only. */
      knowledge: v.record(v.string(), v.object({ level: count, day: count, owed: count, at: count })),
      weeks: v.array(v.object({ week: count, known: count })),
    }),
  ),
  /** Every product that was asked, and every addition that was missed. The most missed come first. */
  facts: v.array(
    v.object({
      ...ScoreSchema.entries,
      /** As it was first asked: 7 × 8 and 8 × 7 are one fact. */
      sum: SumSchema,
      /** The children who did not get it right first time, at least once. */
      missedBy: ids,
    }),
  ),
  /** The commonest come first. */
  slips: v.array(v.object({ ...slip, madeBy: ids })),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
export type SumsReport = v.InferOutput<typeof SumsReportSchema>;
export type Report = v.InferOutput<typeof ReportSchema>;
export type ChildReport = Report['children'][number];
type FactReport = Report['facts'][number];
type SlipReport = Report['slips'][number];

/** An attempt as a report reads it: `player` is whoever is credited with it. Outside a lesson, `lesson` is 0 or absent. */
export type Answer = Omit<Attempt, 'id'> & { lesson?: number };

type Child = Pick<ChildReport, 'player'> & Partial<Pick<ChildReport, 'tables' | 'removed' | 'choices'>>;

interface Records {
  /** Whatever anybody else did is left out. */
  children: readonly Child[];
  /** The tries at each question are in the order they were made. */
  attempts: Iterable<Answer>;
  /** Decides where a day ends. */
  timezoneOffset?: number;
}

export const WRONG_ANSWERS_LISTED = 50;
/** Far more than a child can be asked, in a game and its warm-ups, between two tries at one question. */
const OPEN_QUESTIONS = 100;

/** Says of each answer in turn whether it is a first try. The report and the file of every answer must agree on this. */
export const firstTryFilter = () => firstAttemptFilter(OPEN_QUESTIONS);

/** `counts` says which answers belong to the period that is asked for. */
export function buildReport(records: Records, counts: (answer: Answer) => boolean = () => true): Report {
  const builder = reportBuilder(records);
  for (const answer of records.attempts) builder.addAnswer(answer, counts(answer));
  return { children: [...builder.children()], ...builder.wholeClass() };
}

/** `buildReport` in small steps, so that a server can attend to its tables in between. */
export function reportBuilder({ children, timezoneOffset }: Omit<Records, 'attempts'>) {
  const rows = new Map(children.map((child) => [child.player.id, { child: blank(child), recalls: [] as Recall[] }]));
  const isFirst = firstTryFilter();
  const isFirstCounted = firstTryFilter();
  const facts = new Map<string, FactReport>();
  const slips = new Map<SlipKind, SlipReport>();

  return {
    addAnswer(answer: Answer, counted: boolean): void {
      const row = rows.get(answer.player);
      if (!row) return;
      if (answer.sum.op === 'multiply' && isFirst(answer)) {
        row.recalls.push(recallOf(answer, dayOf(answer.at, timezoneOffset)));
      }
      if (!counted) return;
      const sums = row.child[answer.sum.op];
      sums.hints += answer.hints;
      if (!isRight(answer)) countWrongAnswer(answer, row.child, slips);
      if (isFirstCounted(answer)) countFirstTry(answer, sums, facts);
    },

    addMark(player: string, mark: Mark): void {
      const row = rows.get(player);
      if (row) row.child.choices[mark]++;
    },

    *children(): Generator<ChildReport> {
      for (const { child, recalls } of rows.values()) {
        // Work done at home can arrive after a later lesson.
        recalls.sort((a, b) => a.at - b.at);
        child.slips.sort(commonestFirst);
        yield { ...child, knowledge: learn({}, recalls), weeks: knownByWeek(recalls) };
      }
    },

    wholeClass: (): Omit<Report, 'children'> => ({
      facts: [...facts.values()].filter((fact) => fact.sum.op === 'multiply' || missed(fact) > 0).sort(mostMissedFirst),
      slips: [...slips.values()].sort(commonestFirst),
    }),
  };
}

function missed({ tried, rightFirstTime }: Score): number {
  return tried - rightFirstTime;
}

function blank({ player, tables = [], removed = false, choices }: Child): ChildReport {
  const sums = () => ({ tried: 0, rightFirstTime: 0, hints: 0, wrongAnswers: 0, latestWrong: [] });
  const counts = { multiply: sums(), add: sums(), choices: { good: 0, close: 0, costly: 0, ...choices }, slips: [] };
  return { player, tables, removed, ...counts, knowledge: {}, weeks: [] };
}

function countFirstTry(answer: Answer, sums: Score, facts: Map<string, FactReport>): void {
  const { sum } = answer;
  const key = factKey(sum);
  const fact = facts.get(key) ?? { sum, tried: 0, rightFirstTime: 0, missedBy: [] };
  facts.set(key, fact);
  const right = isRightFirstTime(answer);
  for (const score of [sums, fact]) {
    score.tried++;
    if (right) score.rightFirstTime++;
  }
  if (!right) listOnce(fact.missedBy, answer.player);
}

function countWrongAnswer({ sum, typed, answer }: Answer, child: ChildReport, slips: Map<SlipKind, SlipReport>): void {
  const sums = child[sum.op];
  const kind = recogniseSlip(sum, answer)?.kind;
  const wrong = { sum, typed, ...(kind && { slip: kind }) };
  sums.wrongAnswers++;
  if (sums.latestWrong.push(wrong) > WRONG_ANSWERS_LISTED) sums.latestWrong.shift();
  if (!kind) return;
  const slip = slips.get(kind) ?? { kind, count: 0, madeBy: [], example: wrong };
  slips.set(kind, slip);
  slip.count++;
  listOnce(slip.madeBy, child.player.id);
  const own = child.slips.find((each) => each.kind === kind);
  // A parent is shown the latest example, not one from September.
  if (own) Object.assign(own, { count: own.count + 1, example: wrong });
  else child.slips.push({ kind, count: 1, example: wrong });
}

function commonestFirst(a: { count: number }, b: { count: number }): number {
  return b.count - a.count;
}

/**
 * Misses, weighted by how large a share of the tries they are. Sixteen cards are worth ten, so by count alone the
 * ten times table would crowd out 7 × 8. The two tries added keep one miss at a rare sum from leading the list.
 */
function need(fact: Score): number {
  return missed(fact) ** 2 / (fact.tried + 2);
}

function mostMissedFirst(a: FactReport, b: FactReport): number {
  // Among equals a product comes first: it will be met again, and 68 + 18 may never be.
  const product = ({ sum }: FactReport) => Number(sum.op === 'multiply');
  return need(b) - need(a) || b.missedBy.length - a.missedBy.length || product(b) - product(a);
}

function listOnce(ids: string[], id: string): void {
  if (!ids.includes(id)) ids.push(id);
}
