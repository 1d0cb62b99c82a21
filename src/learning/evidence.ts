import * as v from 'valibot';
import type { Attempt } from '../arithmetic/attempt.ts';
import { isFactKey } from '../arithmetic/facts.ts';
import { type Recall, SKILLS, skillIn, weekOf } from './knowledge.ts';

// What a teacher can point to: how each skill began and how it is going, and how quickly each fact comes.

/** The two kinds of fact, and then the kinds of sum that are worked out. */
export const REPORTED_SKILLS = ['tables', 'division', ...SKILLS] as const;
export type ReportedSkill = (typeof REPORTED_SKILLS)[number];

/** With reading and typing. A fact that takes longer was probably worked out. */
export const RECALL_SECONDS = 6;
const TIMES_KEPT = 3;

const count = v.number();

/** One child's sums of one skill, in one lesson or one week. */
const SampleSchema = v.object({
  /** 0 if it is the whole of `week`. */
  lesson: count,
  week: count,
  tried: count,
  rightFirstTime: count,
  /** Of those that were right first time. */
  withPicture: count,
  /** Of those that were right with no help. `quick` ones took `RECALL_SECONDS` or less. */
  timed: count,
  quick: count,
});
export type Sample = v.InferOutput<typeof SampleSchema>;

/** Each skill that a child has tried. It has no `latest` until there is a second lesson or week. */
export const SamplesSchema = v.record(
  v.picklist(REPORTED_SKILLS),
  v.object({ first: SampleSchema, latest: v.optional(SampleSchema) }),
);
type Samples = v.InferOutput<typeof SamplesSchema>;

/** By `factKey`, the seconds of a fact's latest right answers with no help, since it was last missed. Oldest first. */
export const TimesSchema = v.record(v.string(), v.array(count));
type Times = v.InferOutput<typeof TimesSchema>;

/** The first attempt that each recall, at the same place, was made from. Both are in order of time. */
type Firsts = readonly (Pick<Attempt, 'seconds'> & { lesson?: number })[];

function reportedSkillIn(recall: Recall): ReportedSkill | undefined {
  if (recall.bracket || !isFactKey(recall.fact)) return skillIn(recall);
  return recall.fact.includes('/') ? 'division' : 'tables';
}

/** Lessons are compared where a skill has two. Otherwise weeks are, which hold homework and own work too. */
export function samplesOf(recalls: readonly Recall[], firsts: Firsts): Samples {
  const found = new Map<ReportedSkill, Record<'lessons' | 'weeks', Map<number, Sample>>>();
  for (const [place, recall] of recalls.entries()) {
    const skill = reportedSkillIn(recall);
    if (!skill) continue;
    const spans = found.get(skill) ?? { lessons: new Map(), weeks: new Map() };
    found.set(skill, spans);
    const { lesson, seconds } = firsts[place] ?? {};
    countIn(spans.weeks, 0, recall, seconds);
    if (lesson) countIn(spans.lessons, lesson, recall, seconds);
  }

  const samples: Samples = {};
  for (const [skill, { lessons, weeks }] of found) {
    const [first, ...later] = [...(lessons.size >= Math.min(2, weeks.size) ? lessons : weeks).values()].sort(
      (a, b) => a.lesson - b.lesson || a.week - b.week,
    );
    const latest = later.at(-1);
    if (first) samples[skill] = latest ? { first, latest } : { first };
  }
  return samples;
}

function countIn(samples: Map<number, Sample>, lesson: number, recall: Recall, seconds = 0): void {
  const week = weekOf(recall.day);
  let sample = samples.get(lesson || week);
  if (!sample) {
    sample = { lesson, week, tried: 0, rightFirstTime: 0, withPicture: 0, timed: 0, quick: 0 };
    samples.set(lesson || week, sample);
  }
  sample.tried++;
  if (recall.outcome === 'missed') return;
  sample.rightFirstTime++;
  if (recall.outcome === 'helped') sample.withPicture++;
  else if (seconds) {
    sample.timed++;
    if (seconds <= RECALL_SECONDS) sample.quick++;
  }
}

export function timesOf(recalls: readonly Recall[], firsts: Firsts): Times {
  const times = new Map<string, number[]>();
  for (const [place, { fact, outcome, bracket }] of recalls.entries()) {
    const seconds = firsts[place]?.seconds;
    if (outcome === 'missed') times.delete(fact);
    // After a bracket, the time goes on reading the expression.
    else if (outcome === 'right' && seconds && !bracket && isFactKey(fact)) {
      const kept = times.get(fact);
      if (kept) kept.push(seconds);
      else times.set(fact, [seconds]);
    }
  }
  return Object.fromEntries([...times].map(([fact, all]) => [fact, all.slice(-TIMES_KEPT)]));
}

/** The middle of three, so that one glance out of the window changes nothing. Of two, the later. */
export function usualSeconds(times: readonly number[] = []): number | undefined {
  return times.length < TIMES_KEPT ? times.at(-1) : [...times].sort((a, b) => a - b)[1];
}

/**
 * One skill, for a class or for one child. Once any can be compared with themselves only they are counted, so that
 * both sides are of the same children. `beginners` is how many are left out.
 */
export function compare(skill: ReportedSkill, children: readonly { skills: Samples }[]) {
  const all = children.flatMap(({ skills }) => skills[skill] ?? []);
  const both = all.filter(({ latest }) => latest);
  const counted = both.length > 0 ? both : all;
  return {
    first: counted.map(({ first }) => first),
    latest: counted.flatMap(({ latest }) => latest ?? []),
    beginners: all.length - counted.length,
  };
}
