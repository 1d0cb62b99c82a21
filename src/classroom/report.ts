import * as v from 'valibot';
import { type Attempt, firstAttemptFilter, isRight, isRightFirstTime } from '../arithmetic/attempt.ts';
import { factKey } from '../arithmetic/facts.ts';
import { recogniseSlip, SLIP_KINDS, type SlipKind } from '../arithmetic/slips.ts';
import { SumSchema } from '../arithmetic/sum.ts';
import { MARKS } from '../coach/review.ts';
import type { Log } from '../table/events.ts';
import { type Player, PlayerSchema } from '../table/players.ts';
import { markedChoices } from './choices.ts';

const count = v.number();
const ids = v.array(v.string());
const slipKind = v.picklist(SLIP_KINDS);
const wrongAnswer = v.object({ sum: SumSchema, typed: v.string(), slip: v.optional(slipKind) });

/** Sums, not tries: three tries at one asking of 7 × 8 are one sum tried. */
const ScoreSchema = v.object({ tried: count, rightFirstTime: count });

const SumsReportSchema = v.object({
  ...ScoreSchema.entries,
  hints: count,
  wrongAnswers: count,
  /** Oldest first, and at most `WRONG_ANSWERS_LISTED`. */
  latestWrong: v.array(wrongAnswer),
});

export const ReportSchema = v.object({
  children: v.array(
    v.object({
      player: PlayerSchema,
      multiply: SumsReportSchema,
      add: SumsReportSchema,
      choices: v.object(v.entriesFromList(MARKS, count)),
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
  slips: v.array(v.object({ kind: slipKind, count, madeBy: ids, example: wrongAnswer })),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
export type SumsReport = v.InferOutput<typeof SumsReportSchema>;
export type Report = v.InferOutput<typeof ReportSchema>;
export type ChildReport = Report['children'][number];
type FactReport = Report['facts'][number];
type SlipReport = Report['slips'][number];

interface Records {
  /** Whatever anybody else did is left out. */
  children: readonly Player[];
  /** Pages of any size, with each child's attempts in the order they were made. */
  attempts: AsyncIterable<readonly Attempt[]> | Iterable<readonly Attempt[]>;
  games: AsyncIterable<Log> | Iterable<Log>;
}

export const WRONG_ANSWERS_LISTED = 50;
// A child can leave a sum and come back to it only within one pair, and two aces offer six readings of two sums each.
const OPEN_QUESTIONS = 12;

/**
 * Reads the records once, and keeps none of them.
 * `pause` is awaited after each small piece of work, so that a server can attend to its tables in between.
 */
export async function buildReport(records: Records, pause: () => Promise<unknown> | undefined): Promise<Report> {
  const children = new Map(records.children.map((player) => [player.id, blank(player)]));
  const isFirst = firstAttemptFilter(OPEN_QUESTIONS);
  const facts = new Map<string, FactReport>();
  const slips = new Map<SlipKind, SlipReport>();

  for await (const page of records.attempts) {
    for (const attempt of page) {
      const child = children.get(attempt.player);
      if (!child) continue;
      const sums = child[attempt.sum.op];
      sums.hints += attempt.hints;
      if (!isRight(attempt)) countWrongAnswer(attempt, sums, slips);
      if (isFirst(attempt)) countFirstTry(attempt, sums, facts);
    }
    await pause();
  }

  for await (const log of records.games) {
    for (const { player, mark } of markedChoices(log, children)) {
      const child = children.get(player);
      if (child) child.choices[mark]++;
      await pause();
    }
    await pause();
  }

  return {
    children: [...children.values()],
    facts: [...facts.values()].filter((fact) => fact.sum.op === 'multiply' || missed(fact) > 0).sort(mostMissedFirst),
    slips: [...slips.values()].sort((a, b) => b.count - a.count),
  };
}

export function missed({ tried, rightFirstTime }: Score): number {
  return tried - rightFirstTime;
}

function blank(player: Player): ChildReport {
  const sums = () => ({ tried: 0, rightFirstTime: 0, hints: 0, wrongAnswers: 0, latestWrong: [] });
  return { player, multiply: sums(), add: sums(), choices: { good: 0, close: 0, costly: 0 } };
}

function countFirstTry(attempt: Attempt, sums: Score, facts: Map<string, FactReport>): void {
  const { sum } = attempt;
  const fact = facts.get(factKey(sum)) ?? { sum, tried: 0, rightFirstTime: 0, missedBy: [] };
  facts.set(factKey(sum), fact);
  const right = isRightFirstTime(attempt);
  for (const score of [sums, fact]) {
    score.tried++;
    if (right) score.rightFirstTime++;
  }
  if (!right) listOnce(fact.missedBy, attempt.player);
}

function countWrongAnswer(attempt: Attempt, sums: SumsReport, slips: Map<SlipKind, SlipReport>): void {
  const { sum, typed, answer, player } = attempt;
  const kind = recogniseSlip(sum, answer)?.kind;
  const wrong = { sum, typed, ...(kind && { slip: kind }) };
  sums.wrongAnswers++;
  if (sums.latestWrong.push(wrong) > WRONG_ANSWERS_LISTED) sums.latestWrong.shift();
  if (!kind) return;
  const slip = slips.get(kind) ?? { kind, count: 0, madeBy: [], example: wrong };
  slips.set(kind, slip);
  slip.count++;
  listOnce(slip.madeBy, player);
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
