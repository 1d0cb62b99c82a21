import { type Attempt, isRightFirstTime } from '../arithmetic/attempt.ts';
import { canBePractised, factKey, factNamed, isFactKey, isInTables, PRODUCTS } from '../arithmetic/facts.ts';
import { DAY_MS, MINUTE_MS } from '../arithmetic/fields.ts';
import type { Sum } from '../arithmetic/sum.ts';

/** Whole days since 1970, by the child's own calendar. */
export type Day = number;

/** `timezoneOffset` is in minutes behind UTC, as `Date.getTimezoneOffset` gives it. */
export function dayOf(at: number, timezoneOffset = 0): Day {
  return Math.floor((at - timezoneOffset * MINUTE_MS) / DAY_MS);
}

/** A clock that is set for the wrong time zone still tells the days in order. */
const CLOCK_SLACK = DAY_MS / 2;

/** Whether only a clock that was fast could have given this time. */
export function isInFuture(at: number, now: number): boolean {
  return at > now + CLOCK_SLACK;
}

type Dated = Pick<Recall, 'at' | 'day'>;

/** Orders by time, with whatever is dated in the future before all that is real. */
export function earliestFirst(now: number): (a: Dated, b: Dated) => number {
  // A standing that once had a future time keeps it, but its day is real again as soon as the fact is practised.
  const believed = ({ at, day }: Dated) => (!isInFuture(at, now) ? at : day <= dayOf(now) ? day * DAY_MS : -1);
  return (a, b) => believed(a) - believed(b) || a.at - b.at;
}

/** The Monday of a day's week. Day 0 was a Thursday. */
export function weekOf(day: Day): Day {
  return day - ((day + 3) % 7);
}

/** `helped` is a right answer beside the picture, which shows nothing either way. */
export const OUTCOMES = ['right', 'helped', 'missed'] as const;

/** All that the measure reads of the first attempt at a question. */
export interface Recall {
  /** Its `factKey`. */
  fact: string;
  /** Whether it was the second step of an expression with brackets. */
  bracket?: boolean;
  outcome: (typeof OUTCOMES)[number];
  day: Day;
  at: number;
}

type FirstAttempt = Pick<Attempt, 'sum' | 'answer' | 'help' | 'at'>;

export function recallOf(first: FirstAttempt, day: Day): Recall {
  const unaided = first.help === 'none' ? 'right' : 'helped';
  const outcome = isRightFirstTime(first) ? unaided : 'missed';
  const recall: Recall = { fact: factKey(first.sum), outcome, day, at: first.at };
  if (first.sum.bracket) recall.bracket = true;
  return recall;
}

/** Kinds of sum that are worked out. Each has thousands of sums, so it is judged from the latest that were asked. */
export const SKILLS = ['add', 'subtract', 'brackets', 'two-digit', 'tenths'] as const;
export type Skill = (typeof SKILLS)[number];

/** A fact shows no skill unless it follows a bracket. Nor do 0 × 5, 47 × 1 and 96 ÷ 2. */
export function skillIn({ fact, bracket }: Pick<Recall, 'fact' | 'bracket'>): Skill | undefined {
  if (bracket) return 'brackets';
  if (fact.includes('+')) return 'add';
  if (isFactKey(fact) || /^[01]x|\//.test(fact)) return undefined;
  return fact.includes('-') ? 'subtract' : fact.includes('x') ? 'two-digit' : 'tenths';
}

/** Where a child stands with one fact, or with one skill. */
export interface Standing {
  /** Rises by one for each separate day on which the fact was due and right. */
  level: number;
  /** The day from which its rest is counted. */
  day: Day;
  /** Right answers still wanted since a miss. */
  owed: number;
  /** When it was last asked. */
  at: number;
  /** Only a skill has this, and has no level: the first letter of each of its latest outcomes, oldest first. */
  recent?: string;
}

/**
 * By `factKey`, every fact that was met, and the latest additions and subtractions that were missed. By its name, each
 * skill. Plain JSON of bounded size.
 */
export type Knowledge = Readonly<Record<string, Standing>>;

/** By level, the days before a fact is due again. */
const REST = [1, 1, 1, 4, 10, 25, 60];
export const TOP_LEVEL = REST.length - 1;
export const OWED_AFTER_A_MISS = 2;
/** Right at first sight starts here, one day short of known. */
export const NEARLY_LEVEL = 2;
const KNOWN_LEVEL = 3;
const MISSED_SUMS_KEPT = 24;
export const RECENT_OUTCOMES = 20;

/** The one measure of knowing. It may be folded in pieces: `learn(learn(k, a), b)` is `learn(k, [...a, ...b])`. */
export function learn(before: Knowledge, recalls: Iterable<Recall>): Knowledge {
  const knowledge = { ...before };
  for (const recall of recalls) {
    const { fact, outcome, day } = recall;
    const skill = skillIn(recall);
    if (skill) {
      const recent = `${knowledge[skill]?.recent ?? ''}${outcome[0]}`.slice(-RECENT_OUTCOMES);
      knowledge[skill] = { level: 0, day, owed: 0, at: timeAfter(knowledge[skill], recall), recent };
    }
    const isFollowed = isFactKey(fact) || knowledge[fact];
    // An addition or a subtraction is followed only once it has been missed, so that it can be asked again.
    if (!isFollowed && !(outcome === 'missed' && canBePractised(factNamed(fact)))) continue;
    knowledge[fact] = standingAfter(knowledge[fact], recall);
    if (!isFollowed) dropOldSums(knowledge, recall.at);
  }
  return knowledge;
}

/** Always later than the standing it replaces, even on a device whose clock is behind, so that it wins a merge. */
function timeAfter(before: Standing | undefined, { at }: Recall): number {
  return Math.max(at, (before?.at ?? 0) + 1);
}

function standingAfter(before: Standing | undefined, recall: Recall): Standing {
  const { outcome, day } = recall;
  const at = timeAfter(before, recall);
  if (outcome === 'missed') {
    // One miss at a known fact may be a slip of the finger, and is made good by one more day. A second is not.
    return { level: before && before.level >= KNOWN_LEVEL ? NEARLY_LEVEL : 0, day, owed: OWED_AFTER_A_MISS, at };
  }
  if (!before) return { level: outcome === 'right' ? NEARLY_LEVEL : 0, day, owed: 0, at };
  const owed = Math.max(0, before.owed - 1);
  const rested = hasRested(before, day);
  if (outcome === 'helped') return { level: before.level, day: rested ? day : before.day, owed, at };
  if (rested) return { level: Math.min(before.level + 1, TOP_LEVEL), day, owed: 0, at };
  return { level: Math.max(before.level, owed === 0 ? 1 : 0), day: before.day, owed, at };
}

/** In either direction, so that a clock that was once a year fast does not put a fact away for a year. */
function hasRested({ level, day }: Standing, today: Day): boolean {
  return Math.abs(today - day) >= (REST[level] ?? 0);
}

export function isDue(standing: Standing, today: Day): boolean {
  return standing.owed > 0 || hasRested(standing, today);
}

/** A fact that has only ever come with its picture open takes no place, or such a child would never get past four. */
export function isBeingLearned(standing: Standing | undefined): boolean {
  const { level = 0, owed = 0 } = standing ?? {};
  return owed > 0 || (level > 0 && level < NEARLY_LEVEL);
}

/** Whether a fact is worth stopping a game for: the child is learning it, or it is due. */
export function isNeeded(knowledge: Knowledge, fact: Sum, today: Day): boolean {
  const standing = knowledge[factKey(fact)];
  return standing !== undefined && (isBeingLearned(standing) || isDue(standing, today));
}

/** `nearly` needs one more right answer, on another day. */
export const STATUSES = ['new', 'learning', 'nearly', 'known'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(knowledge: Knowledge, fact: Sum): Status {
  const standing = knowledge[factKey(fact)];
  // Right answers beside the picture leave a fact as if it had not been met.
  if (!standing || (standing.level === 0 && standing.owed === 0)) return 'new';
  if (standing.level >= KNOWN_LEVEL) return 'known';
  return standing.level === NEARLY_LEVEL && standing.owed === 0 ? 'nearly' : 'learning';
}

/** Those of the products, or of `among`, that have this status. */
export function factsThatAre(status: Status, knowledge: Knowledge, among: readonly Sum[] = PRODUCTS): Sum[] {
  return among.filter((fact) => statusOf(knowledge, fact) === status);
}

/** Of `facts`, counting only those within the tables that the child has chosen. */
export function progressIn(facts: readonly Sum[], knowledge: Knowledge, tables: readonly number[] = []) {
  const chosen = facts.filter((fact) => isInTables(fact, tables));
  const count = (status: Status) => factsThatAre(status, knowledge, chosen).length;
  return { known: count('known'), nearly: count('nearly'), all: chosen.length };
}

/** For each fact and skill, the later standing, unless that is in the future. Neither order nor repetition matters. */
export function mergeKnowledge(a: Knowledge, b: Knowledge, now: number): Knowledge {
  const merged = { ...a };
  const byTime = earliestFirst(now);
  for (const [fact, theirs] of Object.entries(b)) {
    const ours = a[fact];
    const lead =
      ours &&
      (byTime(ours, theirs) ||
        ours.level - theirs.level ||
        ours.owed - theirs.owed ||
        ours.day - theirs.day ||
        (`${ours.recent}` < `${theirs.recent}` ? -1 : 0));
    if (lead === undefined || lead < 0) merged[fact] = theirs;
  }
  dropOldSums(merged, now);
  return merged;
}

function dropOldSums(knowledge: Record<string, Standing>, now: number): void {
  const sums = Object.keys(knowledge).filter((key) => !isFactKey(key) && !knowledge[key]?.recent);
  if (sums.length <= MISSED_SUMS_KEPT) return;
  const byTime = earliestFirst(now);
  // They were added oldest first, and so are nearly in order already.
  sums.sort((a, b) => byTime(knowledge[a] as Standing, knowledge[b] as Standing) || (a < b ? 1 : -1));
  for (const key of sums.slice(0, -MISSED_SUMS_KEPT)) delete knowledge[key];
}
