import * as v from 'valibot';
import { MOST_LINKED_FACTS, readFact } from '../../arithmetic/fact-links.ts';
import { factKey, TABLES } from '../../arithmetic/facts.ts';
import { text } from '../../arithmetic/fields.ts';
import type { Sum } from '../../arithmetic/sum.ts';
import { type Day, type Knowledge, statusOf } from '../../learning/knowledge.ts';
import { practiceFacts, productIn, turnedRound } from '../../learning/next-facts.ts';
import type { Outline } from '../../learning/sources.ts';
import { OutlineSchema, PUZZLES } from '../../learning/sources.ts';
import { findLinks } from '../links.ts';
import { type PayloadRefusal, pack, unpack } from './payload.ts';

/** Version 1 had no twelves, divisions or subtractions. */
const VERSION = 2;

export const FACT_COUNTS = [0, 8, 16, 24] as const;

/** Easier and harder links that were made on one day under one title are one homework in the teacher's list. */
export const homeworkId = ({ setOn, title }: Outline): string => `${setOn} ${title}`;

export const HomeworkSchema = v.object({
  ...OutlineSchema.entries,
  /** With none, the child's own. */
  tables: v.pipe(v.array(v.picklist(TABLES)), v.maxLength(TABLES.length)),
  /** Facts that the teacher wants asked, each as its `factKey`. The rest are those due for the child. */
  chosen: v.pipe(v.array(text(7)), v.maxLength(MOST_LINKED_FACTS)),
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
  const once = [...chosenFacts(homework), ...own.filter((fact) => !homework.chosen.includes(factKey(fact)))];
  // One table has only twelve products, so they may come again, the other way round.
  return [...once, ...once.map(turnedRound), ...once].slice(0, homework.facts);
}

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
