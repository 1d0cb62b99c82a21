import * as v from 'valibot';
import { MOST_LINKED_FACTS, readFact } from '../../arithmetic/fact-links.ts';
import { factKey, TABLES } from '../../arithmetic/facts.ts';
import { text } from '../../arithmetic/fields.ts';
import type { Sum } from '../../arithmetic/sum.ts';
import { type Day, factsThatAre, type Knowledge, statusOf } from '../../learning/knowledge.ts';
import { practiceFacts, productIn, turnedRound } from '../../learning/next-facts.ts';
import type { Done, Outline } from '../../learning/sources.ts';
import { OutlineSchema, PUZZLES } from '../../learning/sources.ts';
import type { GameId } from '../../rules/games.ts';
import { CLASSIC, GAME_IDS } from '../../rules/games.ts';
import { findLinks } from '../links.ts';
import type { NamedOwn, Own } from './own.ts';
import { OwnSchema, ownOf, tagged } from './own.ts';
import { type PayloadRefusal, pack, unpack } from './payload.ts';

/** Version 1 had no twelves, divisions or subtractions, and only the sheet's game. */
const VERSION = 2;

export const FACT_COUNTS = [0, 8, 16, 24] as const;

/** Easier and harder links that were made on one day under one title are one homework in the teacher's list. */
export const homeworkId = ({ setOn, title }: Outline): string => `${setOn} ${title}`;

const FactsSchema = v.pipe(v.array(text(7)), v.maxLength(MOST_LINKED_FACTS));

export const HomeworkSchema = v.object({
  ...OutlineSchema.entries,
  /** With none, the child's own. */
  tables: v.pipe(v.array(v.picklist(TABLES)), v.maxLength(TABLES.length)),
  /** Facts that the teacher wants asked, each as its `factKey`. The rest are those due for the child. */
  chosen: FactsSchema,
  /** Facts that are asked only of the children who are still learning them. */
  focus: v.optional(FactsSchema),
  /** For every child who has none in `own`. Left out for the sheet's game. */
  game: v.optional(v.picklist(GAME_IDS)),
  /** Only in a link that is made for one child. */
readAloud: v.optional(v.boolean()),
own: v.optional(OwnSchema),
});
export type Homework = v.InferOutput<typeof HomeworkSchema>;

export function defaultHomework(today: Day, chosen: readonly Sum[] = []): Homework {
  const facts = FACT_COUNTS.find((count) => count >= Math.max(1, chosen.length)) ?? 24;
  const asked = chosen.slice(0, facts).map(factKey);
  return { title: '', setOn: today, rounds: 3, facts, puzzle: 'easier', tables: [], chosen: asked };
}

export function chosenFacts({ chosen }: Pick<Homework, 'chosen'>): Sum[] {
  return chosen.flatMap((key) => readFact(key) ?? []);
}

/** An estimate: two minutes a round, six facts a minute, and a puzzle of two or four minutes. */
export function minutesFor({ rounds, facts, puzzle }: Outline): number {
  return 2 * rounds + Math.ceil(facts / 6) + 2 * PUZZLES.indexOf(puzzle);
}

/** The teacher's facts, and then this child's own. */
export function factsToAsk(homework: Homework, knowledge: Knowledge, today: Day, tables: readonly number[]): Sum[] {
  // A practice fills up with the easiest facts. Homework spends none of its few on × 1 or ÷ 1, unless they are wanted or were missed.
  const isWorthAsking = (fact: Sum) => {
    const { left, right } = productIn(fact);
    return tables.includes(1) || Math.min(left, right) > 1 || statusOf(knowledge, fact) === 'learning';
  };
  let own: Sum[] = [];
  for (let spare = 0; own.length < homework.facts && spare <= 3 * TABLES.length; spare++) {
    own = practiceFacts(knowledge, today, tables, homework.facts + spare).filter(isWorthAsking);
  }
  const learning = factsThatAre('learning', knowledge, chosenFacts({ chosen: homework.focus ?? [] }));
  const once = [...chosenFacts(homework), ...learning, ...own].filter(
    (fact, place, all) => all.findIndex((other) => factKey(other) === factKey(fact)) === place,
  );
  // One table has only twelve products, so they may come again, the other way round.
  return [...once, ...once.map(turnedRound), ...once].slice(0, homework.facts);
}

/** Enough for a week. A child's device knows the rest, and each one more makes a class's QR code finer. */
const MOST_OWN_FACTS = 4;

/** The homework as it is for one child: in their game, and with their facts after the teacher's. */
export function homeworkWith(
  { own: _own, focus: _focus, game: _game, ...homework }: Homework,
  { game, readAloud, facts }: Own,
): Homework {
  const chosen = [...new Set([...homework.chosen, ...facts.slice(0, MOST_OWN_FACTS)])].slice(0, homework.facts);
  return { ...homework, chosen, ...(game !== CLASSIC.id && { game }), ...(readAloud && { readAloud }) };
}

/** What a link holds for whoever types this name. */
export function homeworkFor(homework: Homework, name: string): Homework {
  const own = homework.own && ownOf(homework.own, name);
  return own ? homeworkWith(homework, own) : homework;
}

/**
 * One homework for a whole class, with each child's own. Where that is too much for a link, it has fewer of their
 * facts, and at last only the commonest game: it is then not `isWhole`.
 */
export function homeworkForAll(
  homework: Homework,
  children: readonly NamedOwn[],
): { homework: Homework; isWhole: boolean } {
  const playing = (id: GameId) => children.filter(({ game }) => game === id).length;
  const usual = GAME_IDS.reduce((most, id) => (playing(id) > playing(most) ? id : most), CLASSIC.id);
  const shared = homeworkWith(homework, { game: usual, readAloud: false, facts: [] });
  for (let most = Math.min(MOST_OWN_FACTS, homework.facts); most >= 0; most--) {
    const own = tagged(
      children.map((child) => ({ ...child, facts: child.facts.slice(0, most) })),
      usual,
    );
    const all = own ? { ...shared, own } : shared;
    if (packHomework(all).length <= MOST_CHARACTERS) return { homework: all, isWhole: true };
  }
  return { homework: shared, isWhole: false };
}

/** Leaves room for the address and the place, in the 2,000 characters that mail and classroom apps carry. */
const MOST_CHARACTERS = 1800;

export function packHomework(homework: Homework): string {
  // Parsing puts the fields in one order, so that one homework has one link.
  return pack(VERSION, { label: '', data: v.parse(HomeworkSchema, homework) });
}

/** The first homework in a link, or in any text that holds one. `undefined` if there is no sign of one. */
export function findHomework(
  within: string,
): { ok: true; homework: Homework } | ({ ok: false } & PayloadRefusal) | undefined {
  const found = findLinks(within).flatMap(({ screen, parts: [payload] }) =>
    screen === 'homework' && payload ? unpack(payload, VERSION, HomeworkSchema) : [],
  );
  const best = found.find(({ ok }) => ok) ?? found[0];
  return best?.ok ? { ok: true, homework: best.data } : best;
}

export const NOTHING_DONE: Done = { rounds: 0, facts: 0, puzzle: false };

/** Each part as far as either has taken it. */
export function furthest(a: Done, b: Done = NOTHING_DONE): Done {
  return { rounds: Math.max(a.rounds, b.rounds), facts: Math.max(a.facts, b.facts), puzzle: a.puzzle || b.puzzle };
}

export function isFurther(done: Done, than: Done = NOTHING_DONE): boolean {
  return done.rounds > than.rounds || done.facts > than.facts || (done.puzzle && !than.puzzle);
}
