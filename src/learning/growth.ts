import { FACTS, factKey, isInTables, PRODUCTS, TABLES, timesTable } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { RECALL_SECONDS, usualSeconds } from './evidence.ts';
import type { Skill } from './knowledge.ts';
import { type Day, factsThatAre, SKILLS, skillIn, statusOf } from './knowledge.ts';
import { dueFacts, productIn } from './next-facts.ts';
import { skillOf, sumsIn } from './progress.ts';
import type { ChildReport } from './report.ts';
import { KINDS_OF_SUM, slipsIn } from './report.ts';

// The answers that a report opens on. Each fact counts once, however often the cards bring it.

type Weeks = ChildReport['weeks'];

/** One fact may be a slip of the finger. */
const FEWEST_THAT_NEED_HELP = 2;
/** Of a skill's latest sums. */
const SKILL_NEEDS_HELP = { missed: 3, fraction: 0.3 };
/** Fewer children than this can be helped one by one, and fewer slow facts may be chance. */
const A_FEW = 3;
const DAYS_COMPARED = 28;
/** In facts for each child. Less than this comes and goes with slips. */
const LEAST_CHANGE = 0.5;

/** Those in the class who have met a fact. */
export function measured(children: readonly ChildReport[]): ChildReport[] {
  return children.filter(({ removed, weeks }) => !removed && weeks.length > 0);
}

/** A fact outside a child's tables comes with its picture, so it could never leave this list. */
export function stillLearning({ knowledge, tables }: ChildReport, among = FACTS): Sum[] {
  return factsThatAre('learning', knowledge, among).filter((fact) => isInTables(fact, tables));
}

/** What is due and not yet known, in the order of their warm-ups, and then whatever else is being learned. */
export function practiseNext(child: ChildReport, today: Day): Sum[] {
  // Nobody should be sent home to practise 1 × 1.
  const due = dueFacts(child.knowledge, today, child.tables).filter((fact) => {
    const [status, { left, right }] = [statusOf(child.knowledge, fact), productIn(fact)];
    return status === 'learning' || (status !== 'known' && Math.min(left, right) > 1);
  });
  return [...new Set([...due, ...stillLearning(child)])];
}

export interface Need {
  child: ChildReport;
  facts: Sum[];
  /** Those in which they missed enough of their latest sums to matter. */
  skills: { skill: Skill; missed: number; tried: number }[];
}

function shakySkills({ knowledge }: ChildReport): Need['skills'] {
  return SKILLS.flatMap((skill) => {
    const { tried, rightFirstTime } = skillOf(knowledge, skill);
    const missed = tried - rightFirstTime;
    const matters = missed >= SKILL_NEEDS_HELP.missed && missed / tried >= SKILL_NEEDS_HELP.fraction;
    return matters ? { skill, missed, tried } : [];
  });
}

/** `early` has too few answers to say. */
export const SKILL_STANDINGS = ['secure', 'growing', 'shaky', 'early'] as const;
const ENOUGH_TO_JUDGE = 10;

/** A skill that was never tried has none. */
export function standingIn(child: ChildReport, skill: Skill): (typeof SKILL_STANDINGS)[number] | undefined {
  const { status, tried } = skillOf(child.knowledge, skill);
  if (tried === 0) return undefined;
  if (status === 'known') return 'secure';
  if (shakySkills(child).some((shaky) => shaky.skill === skill)) return 'shaky';
  return tried < ENOUGH_TO_JUDGE ? 'early' : 'growing';
}

/** Each skill that a few children need help with, the most first, and the slip that their latest misses most look like. */
export function skillsToTeach(children: readonly ChildReport[]) {
  const present = children.filter(({ removed }) => !removed);
  return SKILLS.flatMap((skill) => {
    const learners = present.filter((child) => standingIn(child, skill) === 'shaky');
    if (learners.length < A_FEW) return [];
    const wrong = learners.flatMap((child) =>
      KINDS_OF_SUM.flatMap((kind) => child[kind].latestWrong)
        .filter(({ sum }) => skillIn({ fact: factKey(sum), bracket: Boolean(sum.bracket) }) === skill)
        .slice(-SKILL_NEEDS_HELP.missed),
    );
    const of = present.filter((child) => standingIn(child, skill)).length;
    return { skill, learners, of, slip: slipsIn(wrong).find(({ count }) => count >= A_FEW) };
  }).sort((a, b) => b.learners.length - a.learners.length);
}

/** The times table that has most of these facts, and how many. */
export function worstTable(facts: readonly Sum[]): { table: number; within: number } {
  return TABLES.slice(1)
    .map((table) => ({ table, within: facts.filter((fact) => isInTables(fact, [table])).length }))
    .reduce((worst, each) => (each.within > worst.within ? each : worst));
}

/** The times tables of which a child knows every fact. Nobody need be asked 7 × 1 to know their sevens. */
export function secureTables({ knowledge }: ChildReport): number[] {
  const isKnown = (fact: Sum) => statusOf(knowledge, fact) === 'known';
  return TABLES.slice(1).filter((table) => timesTable(table).slice(1).every(isKnown));
}

/** The facts that a child gets right and that have been timed, slowest first, parted by whether they come quickly. */
export function paceOf({ knowledge, seconds }: ChildReport, among = FACTS) {
  const timed = among
    .flatMap((fact) => {
      const times = seconds[factKey(fact)] ?? [];
      const usual = usualSeconds(times);
      return usual && statusOf(knowledge, fact) !== 'learning' ? { fact, usual, times } : [];
    })
    .sort((a, b) => b.usual - a.usual);
  return {
    slow: timed.filter(({ usual }) => usual > RECALL_SECONDS),
    recalled: timed.filter(({ usual }) => usual <= RECALL_SECONDS),
  };
}

/** Those who are right but slow with a few facts, and with a quarter of all that were timed. The most come first. */
export function rightButSlow(children: readonly ChildReport[]) {
  return measured(children)
    .map((child) => ({ child, ...paceOf(child) }))
    .filter(({ slow, recalled }) => slow.length >= Math.max(A_FEW, (slow.length + recalled.length) / 4))
    .sort((a, b) => b.slow.length - a.slow.length);
}

/** Whoever has most to put right comes first, and among equals whoever has met fewest facts. */
export function needingHelp(children: readonly ChildReport[]): Need[] {
  const met = ({ child }: Need) => sumsIn(child.knowledge).length;
  const size = ({ facts, skills }: Need) => skills.reduce((all, { missed }) => all + missed, facts.length);
  return children
    .filter(({ removed }) => !removed)
    .map((child) => ({ child, facts: stillLearning(child), skills: shakySkills(child) }))
    .filter((need) => size(need) >= FEWEST_THAT_NEED_HELP)
    .sort((a, b) => size(b) - size(a) || met(a) - met(b));
}

/** Each fact that anyone is still learning. The one that most are comes first. */
export function factsToTeach(children: readonly ChildReport[]): { fact: Sum; learners: ChildReport[] }[] {
  const learning = measured(children).map((child) => ({ child, facts: stillLearning(child) }));
  return FACTS.map((fact) => ({
    fact,
    learners: learning.filter(({ facts }) => facts.includes(fact)).map(({ child }) => child),
  }))
    .filter(({ learners }) => learners.length > 0)
    .sort((a, b) => b.learners.length - a.learners.length);
}

/** The mean of the children who had begun by each week. One who was away keeps what they knew. */
export function classByWeek(children: readonly ChildReport[]): Weeks {
  const all = measured(children);
  const weeks = new Set(all.flatMap((child) => child.weeks.map(({ week }) => week)));
  return [...weeks]
    .sort((a, b) => a - b)
    .map((week) => ({ week, known: mean(all.flatMap((child) => knownIn(child.weeks, week) ?? [])) }));
}

export interface Trend {
  /** `some` is a rise in the mean that half of the class or more has no part in. */
  direction: 'up' | 'some' | 'level' | 'down';
  /** The week that the latest is compared with. */
  since: Day;
  /** In facts known, for each child. */
  change: number;
  /** How many of the `compared` children know more than they did. */
  gained: number;
  compared: number;
}

/** Over about the last four weeks. Each child is compared with themselves, so a newcomer changes nothing. */
export function trendOf(children: readonly ChildReport[]): Trend | undefined {
  const weeks = classByWeek(children).map(({ week }) => week);
  const [first = 0, latest = 0] = [weeks[0], weeks.at(-1)];
  if (first === latest) return undefined;
  const since = weeks.filter((week) => week <= latest - DAYS_COMPARED).at(-1) ?? first;
  const pairs = measured(children).flatMap((child) => {
    const before = knownIn(child.weeks, since);
    return before === undefined ? [] : { before, change: (knownIn(child.weeks, latest) ?? before) - before };
  });
  const change = mean(pairs.map((each) => each.change));
  const gained = pairs.filter((each) => each.change > 0).length;
  const couldGain = pairs.filter(({ before }) => before < PRODUCTS.length).length;
  const rise = gained > couldGain / 2 ? 'up' : 'some';
  const direction = Math.abs(change) < LEAST_CHANGE ? 'level' : change > 0 ? rise : 'down';
  return { direction, since, change, gained, compared: pairs.length };
}

function knownIn(weeks: Weeks, week: Day): number | undefined {
  return weeks.filter((each) => each.week <= week).at(-1)?.known;
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}
