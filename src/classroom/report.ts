import { type Attempt, isRight, isRightFirstTime } from '../arithmetic/attempt.ts';
import { factKey } from '../arithmetic/facts.ts';
import { recogniseSlip, type SlipKind } from '../arithmetic/slips.ts';
import type { Sum } from '../arithmetic/sum.ts';
import type { Mark } from '../coach/review.ts';
import type { Log } from '../table/events.ts';
import type { Player } from '../table/players.ts';
import { markedChoices } from './choices.ts';

/** Sums, not tries: three tries at one asking of 7 × 8 are one sum tried. */
export interface Score {
  tried: number;
  rightFirstTime: number;
}

interface WrongAnswer {
  sum: Sum;
  typed: string;
  slip?: SlipKind;
}

export interface SumsReport extends Score {
  hints: number;
  wrongAnswers: number;
  /** Oldest first, and at most `WRONG_ANSWERS_LISTED`. */
  latestWrong: WrongAnswer[];
}

export interface ChildReport extends Record<Sum['op'], SumsReport> {
  player: Player;
  choices: Record<Mark, number>;
}

interface FactReport extends Score {
  /** As it was first asked: 7 × 8 and 8 × 7 are one fact. */
  sum: Sum;
  /** The ids of the children who did not get it right first time, at least once. */
  missedBy: string[];
}

interface SlipReport {
  kind: SlipKind;
  count: number;
  madeBy: string[];
  example: WrongAnswer;
}

/** Plain JSON. */
export interface Report {
  children: ChildReport[];
  /** Every product that was asked, and every addition that was missed. The most missed come first. */
  facts: FactReport[];
  /** The commonest come first. */
  slips: SlipReport[];
}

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
 * `breathe` is awaited after each small piece of work, so that a server can attend to its tables in between.
 */
export async function buildReport(records: Records, breathe: () => Promise<unknown> | undefined): Promise<Report> {
  const children = new Map(
    records.children.map((player) => [player.id, { report: blank(player), asked: [] as string[] }]),
  );
  const facts = new Map<string, FactReport>();
  const slips = new Map<SlipKind, SlipReport>();

  for await (const page of records.attempts) {
    for (const attempt of page) {
      const child = children.get(attempt.player);
      if (!child) continue;
      const sums = child.report[attempt.sum.op];
      sums.hints += attempt.hints;
      if (!isRight(attempt)) countWrongAnswer(attempt, sums, slips);
      if (child.asked.includes(attempt.question)) continue;
      keepLatest(child.asked, attempt.question, OPEN_QUESTIONS);
      countFirstTry(attempt, sums, facts);
    }
    await breathe();
  }

  for await (const log of records.games) {
    for (const { player, mark } of markedChoices(log, children)) {
      const child = children.get(player);
      if (child) child.report.choices[mark]++;
      await breathe();
    }
    await breathe();
  }

  return {
    children: [...children.values()].map(({ report }) => report),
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
  keepLatest(sums.latestWrong, wrong, WRONG_ANSWERS_LISTED);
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

function keepLatest<Item>(items: Item[], item: Item, most: number): void {
  if (items.push(item) > most) items.shift();
}

function listOnce(ids: string[], id: string): void {
  if (!ids.includes(id)) ids.push(id);
}
