import { factKey, isInTables, PRODUCTS } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { GAMES, type GameId, type GameTable, gameOf } from '../rules/games.ts';
import { factsThatAre, type Knowledge, NEARLY_LEVEL, type Skill } from './knowledge.ts';
import { skillOf } from './progress.ts';
import type { Child } from './roster.ts';

// A voyage offers whichever table is due today. A teacher's groups must last for weeks, so here tables come in a fixed
// order, and it takes much more to move up than to stay.

/** As much of a child's row in the report as decides their game. */
interface Learned {
  knowledge: Knowledge;
  /** The times tables that they are working on. With none, all of them. */
  tables: readonly number[];
}

export interface Suggestion {
  game: GameId;
  /** `ready` has outgrown their game. `easier` gets too much of it wrong. */
  why: 'ready' | 'easier';
  /** What shows it: the times-table facts that they have met, or their latest sums of one skill. */
  shownBy: { what: 'facts' | Skill; right: number; of: number };
}

/** As schools teach them. Tens, elevens and twelves hold nobody back from the sheet's game. */
const TABLE_ORDER = [2, 5, 3, 4, 6, 7, 8, 9] as const;

/** The games after the tables, easiest first, each with the skill that it adds. */
const STEPS: readonly { game: GameId; skill?: Skill }[] = [
  { game: 'classic' },
  { game: 'pick-two' },
  { game: 'brackets', skill: 'brackets' },
  { game: 'thousand', skill: 'two-digit' },
  { game: 'tenths', skill: 'tenths' },
];

export const EASIEST_FIRST = [...GAMES.filter(({ table }) => table), ...STEPS.map(gameOf)];

/** Of the facts met: so many with `READY` held move a child up, and so many with `STRUGGLING` missed, down. */
const ENOUGH_FACTS = 8;
const READY = 0.85;
const STRUGGLING = 0.3;
/** A child leaves the tables with no more than this missed, so that one bad day does not send them back. */
const RECOVERED = 0.2;
/** Fewer may be slips of the finger. */
const ENOUGH_MISSES = 3;
/**
 * Pick two adds no kind of sum. Facts become known only on a second day, so one lesson cannot carry a child past it.
 * A class with no server shows only about 14 facts a week, and few come twice, so few need be known.
 */
const FOR_BRACKETS = { held: 15, known: 2 };
const LATEST_SUMS = 10;
/** After this many days a game that was too hard is worth another try. */
const SECOND_CHANCE = 21;

/** What to tell a child's teacher. A game that the teacher has chosen stands until the child has played since. */
export function suggestionFor(
  learned: Learned,
  { settings, gameSince = 0 }: Pick<Child, 'settings' | 'gameSince'>,
): Suggestion | undefined {
  const hasPlayed = Object.values(learned.knowledge).some(({ at }) => at > gameSince);
  return hasPlayed ? nextGame(learned, settings.game) : undefined;
}

/** The game that would suit a child better than the one they have, if their answers show one. */
export function nextGame(child: Learned, present: GameId): Suggestion | undefined {
  const { table } = gameOf({ game: present });
  return table ? afterTable(child, table) : afterStep(child, present);
}

function afterTable(child: Learned, table: GameTable): Suggestion | undefined {
  const own = tally(child, table);
  const weak = weakTables(child);
  if (isStruggling(own)) {
    const [first] = weak;
    const isMuchHarder = first && first < 6 && table >= 6 && isStruggling(tally(child, first));
    return isMuchHarder ? { game: `table-${first}`, why: 'easier', shownBy: own.shownBy } : undefined;
  }
  if (!isReady(own)) return undefined;
  const all = tally(child);
  const next = all.missed > all.met * RECOVERED ? weak.find((other) => other !== table) : undefined;
  if (!next && isStruggling(all)) return undefined;
  return { game: next ? `table-${next}` : 'classic', why: 'ready', shownBy: own.shownBy };
}

function afterStep(child: Learned, present: GameId): Suggestion | undefined {
  const { knowledge } = child;
  const place = STEPS.findIndex(({ game }) => game === present);
  const [below, { skill } = {}, above] = [STEPS[place - 1], STEPS[place], STEPS[place + 1]];
  const facts = tally(child);
  const [table] = weakTables(child);
  if (table && isStruggling(facts)) return { game: `table-${table}`, why: 'easier', shownBy: facts.shownBy };
  if (skill && below && isTooHard(knowledge, skill)) {
    return { game: below.game, why: 'easier', shownBy: latestSums(knowledge, skill) };
  }

  if (!above || !isReady(facts) || (above.skill && isTooHard(knowledge, above.skill))) return undefined;
  const ready = { game: above.game, why: 'ready' } as const;
  if (skill) {
    const { status, rightFirstTime, tried } = skillOf(knowledge, skill);
    return status === 'known' ? { ...ready, shownBy: { what: skill, right: rightFirstTime, of: tried } } : undefined;
  }
  if (skillOf(knowledge, 'add').status === 'learning') return undefined;
  const isProven = facts.held >= FOR_BRACKETS.held && factsThatAre('known', knowledge).length >= FOR_BRACKETS.known;
  if (above.skill && !isProven) return undefined;
  return { ...ready, shownBy: facts.shownBy };
}

/** Of all the products that a child has met, or of one table's. Those done only beside the picture count neither way. */
function tally({ knowledge, tables }: Learned, table?: number) {
  const counts = (fact: Sum) => fact.left > 1 && isInTables(fact, table ? [table] : tables);
  const standings = PRODUCTS.flatMap((fact) => (counts(fact) && knowledge[factKey(fact)]) || []);
  const missed = standings.filter(({ owed }) => owed > 0).length;
  const held = standings.filter(({ owed, level }) => owed === 0 && level >= NEARLY_LEVEL).length;
  const mended = standings.filter(({ owed, level }) => owed === 0 && level === NEARLY_LEVEL - 1).length;
  const met = standings.length;
  // A fact that was missed and has been right once since is half way back.
  const shownBy = { what: 'facts', right: held, of: met } as const;
  return { met, missed: missed + mended / 2, held: held + mended / 2, shownBy };
}
type Tally = ReturnType<typeof tally>;

const isReady = ({ met, held }: Tally) => met >= ENOUGH_FACTS && held >= met * READY;
const isStruggling = ({ met, missed }: Tally) => missed >= ENOUGH_MISSES && missed >= met * STRUGGLING;

/** In the order that they should be learned. One miss makes a table weak only if no table has two. */
function weakTables(child: Learned): GameTable[] {
  const weak = TABLE_ORDER.filter((table) => child.tables.length === 0 || child.tables.includes(table))
    .map((table) => ({ table, ...tally(child, table) }))
    .filter(({ met, missed }) => missed > 0 && missed >= met * STRUGGLING);
  const clear = weak.filter(({ missed }) => missed >= 2);
  return (clear.length > 0 ? clear : weak).map(({ table }) => table);
}

function latestSums(knowledge: Knowledge, skill: Skill): Suggestion['shownBy'] {
  const latest = [...(knowledge[skill]?.recent ?? '')].slice(-LATEST_SUMS);
  return { what: skill, right: latest.filter((outcome) => outcome !== 'm').length, of: latest.length };
}

function isTooHard(knowledge: Knowledge, skill: Skill): boolean {
  const { right, of } = latestSums(knowledge, skill);
  const lastWorked = Math.max(...Object.values(knowledge).map(({ day }) => day));
  return of - right > Math.max(right, ENOUGH_MISSES) && lastWorked - (knowledge[skill]?.day ?? 0) < SECOND_CHANCE;
}
