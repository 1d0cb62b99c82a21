import * as v from 'valibot';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { folded } from '../../learning/name-cells.ts';
import { readNames } from '../../learning/name-list.ts';
import { toldApart } from '../../learning/names.ts';
import type { Outline } from '../../learning/sources.ts';
import { ANIMALS, cleanName, type Player, PlayerSchema } from '../../table/players.ts';
import { type HandIn, isLater, readHandIn } from './hand-in.ts';
import { keyOf } from './homework.ts';

const RowSchema = v.object({
  ...v.omit(PlayerSchema, ['computer', 'name']).entries,
  name: v.optional(
    v.pipe(
      v.string(),
      v.transform((name) => cleanName(name)),
    ),
  ),
  /** Whether the teacher put them on the class list. */
  listed: v.optional(v.boolean()),
  /** The row that this one was merged into. It stays, so that the merge can be undone and its name is known next week. */
  into: v.optional(IdSchema),
});
export type Row = v.InferOutput<typeof RowSchema>;

/** A markbook as it is kept. A hand-in stays the payload that it came as, which is small and has its own version. */
export const KeptMarkbookSchema = v.object({
  children: v.array(RowSchema),
  handIns: v.array(v.object({ child: IdSchema, payload: v.string() })),
});
export type KeptMarkbook = v.InferOutput<typeof KeptMarkbookSchema>;

/** A teacher's children, and the latest hand-in of each piece of their work. */
export interface Markbook {
  children: readonly Row[];
  handIns: readonly Filed[];
}
export type Filed = HandIn & { child: string };

export const EMPTY_MARKBOOK: Markbook = { children: [], handIns: [] };

export function keptFrom({ children, handIns }: Markbook): KeptMarkbook {
  return { children: [...children], handIns: handIns.map(({ child, payload }) => ({ child, payload })) };
}

/** Throws if any part cannot be read. */
export function markbookFrom({ children, handIns }: KeptMarkbook): Markbook {
  const rows = new Map(children.map((row) => [row.id, row]));
  const isOwnRow = (id: string) => rows.has(id) && !rows.get(id)?.into;
  if (rows.size < children.length || children.some(({ into }) => into && !isOwnRow(into))) throw new Error('Bad rows');
  return {
    children,
    handIns: handIns.map(({ child, payload }) => {
      const read = readHandIn(payload);
      if (!read.ok || !rows.has(child)) throw new Error('Bad hand-in');
      return { ...read.handIn, child };
    }),
  };
}

/** Those who have a row of their own in the report. */
export function childrenOf({ children }: Markbook): Row[] {
  return children.filter(({ into }) => !into);
}

export function ownerOf({ children }: Markbook, id: string): string {
  return children.find((row) => row.id === id)?.into ?? id;
}

export type Arrival = 'new' | 'replaced' | 'already';

/** `child` is given when it is known whose it is. */
export function withHandIn(book: Markbook, handIn: HandIn, child?: string): { book: Markbook; arrival: Arrival } {
  const earlier = book.handIns.find(({ work }) => work === handIn.work);
  if (earlier) {
    if (!isLater(handIn, earlier)) return { book, arrival: 'already' };
    const handIns = book.handIns.map((each) => (each === earlier ? { ...handIn, child: earlier.child } : each));
    return { book: { ...book, handIns }, arrival: 'replaced' };
  }
  const known = child ?? rowFor(book, handIn);
  const { name, animal, work } = handIn;
  const children = known ? book.children : withRow(book.children, { id: work, animal, name: name || undefined });
  return { book: { children, handIns: [...book.handIns, { ...handIn, child: known ?? work }] }, arrival: 'new' };
}

function withRow(rows: readonly Row[], row: Row): Row[] {
  return [...rows, toldApart(row, rows)];
}

/** A second Sam for the same homework, from another device, is taken for another child: merging is easier than parting. */
function rowFor({ children, handIns }: Markbook, { name, sender, homework }: HandIn): string | undefined {
  const theirs = handIns.find((other) => other.sender === sender && folded(other.name) === folded(name));
  const isFree = ({ id }: Row) =>
    !handIns.some((other) => other.child === id && keyOf(other.homework) === keyOf(homework));
  return theirs?.child ?? calledBy(name, children).find(isFree)?.id;
}

/** Those whom a child may mean by what they typed: "zoe" is Zoë, and "Sam Brown" is Sam B. */
export function calledBy<Who extends Player>(typed: string, people: readonly Who[]): Who[] {
  const plain = (name = '') => folded(name).replace(/\.$/, '');
  const called = (name?: string) => people.filter((who) => name && plain(who.name) === plain(name));
  if (called(typed).length > 0) return called(typed);
  const [read] = readNames(typed, { existing: people.flatMap(({ name }) => name ?? []) }).names;
  return read?.status === 'known' ? called(read.name) : [];
}

/** Puts names on the class list. A child who has handed in under one of them keeps their row. */
export function withNames(book: Markbook, names: readonly string[], newId: () => string): Markbook {
  let { children } = book;
  for (const name of names) {
    const unlisted = children.filter(({ listed, into }) => !listed && !into);
    const animal = ANIMALS[children.length % ANIMALS.length] ?? 'fox';
    const row = { id: newId(), animal, name, listed: true };
    const same = unlisted.find((other) => calledBy(other.name ?? '', [row]).length > 0);
    const renamed = same && toldApart({ ...same, name, listed: true }, children);
    children = renamed ? children.map((other) => (other === same ? renamed : other)) : withRow(children, row);
  }
  return { ...book, children };
}

/** Also puts the child on the class list. */
export function withName(book: Markbook, child: string, typed: string): Markbook {
  const name = cleanName(typed);
  const renamed = (row: Row) => toldApart({ ...row, name, listed: true }, book.children);
  return name ? { ...book, children: book.children.map((row) => (row.id === child ? renamed(row) : row)) } : book;
}

/** With no `into`, undoes a merge. */
export function withMerge(book: Markbook, child: string, into: string | undefined): Markbook {
  const moves = (row: Row) => row.id === child || (into !== undefined && row.into === child);
  return { ...book, children: book.children.map((row) => (moves(row) ? { ...row, into } : row)) };
}

export function withoutChild(book: Markbook, child: string): Markbook {
  const stays = (id: string) => ownerOf(book, id) !== child;
  return {
    children: book.children.filter(({ id }) => stays(id)),
    handIns: book.handIns.filter((handIn) => stays(handIn.child)),
  };
}

/** Adds another markbook, such as a file's. Doing so twice changes nothing. */
export function joined(ours: Markbook, theirs: Markbook): { book: Markbook; arrivals: Arrival[] } {
  const ids = new Map<string, string>();
  let { children } = ours;
  for (const row of [...childrenOf(theirs), ...theirs.children.filter(({ into }) => into)]) {
    const isAlike = ({ name = '', number }: Row) => folded(name) === folded(row.name ?? '') && number === row.number;
    const same = ours.children.find(({ id }) => id === row.id) ?? ours.children.find(isAlike);
    ids.set(row.id, same?.id ?? row.id);
    if (same && row.listed) children = children.map((each) => (each.id === same.id ? { ...each, listed: true } : each));
    if (!same) children = withRow(children, { ...row, into: row.into && ownerOf(ours, ids.get(row.into) ?? row.into) });
  }
  let book = { ...ours, children };
  const arrivals = theirs.handIns.map((handIn) => {
    const added = withHandIn(book, handIn, ids.get(handIn.child));
    book = added.book;
    return added.arrival;
  });
  return { book, arrivals };
}

/** Each homework that anyone has handed in, the latest first. */
export function homeworksIn({ handIns }: Markbook): Outline[] {
  const all = new Map(handIns.map(({ homework }) => [keyOf(homework), homework]));
  return [...all.values()].reverse().sort((a, b) => b.setOn - a.setOn);
}

/** For one homework, each child with their fullest hand-in of it, if they have one. */
export function whoHandedIn(book: Markbook, homework: Outline | undefined): { player: Row; handIn?: Filed }[] {
  const fullestFirst = book.handIns
    .filter((handIn) => homework && keyOf(handIn.homework) === keyOf(homework))
    .sort((a, b) => Number(isLater(b, a)) - Number(isLater(a, b)));
  return childrenOf(book).map((player) => ({
    player,
    handIn: fullestFirst.find(({ child }) => ownerOf(book, child) === player.id),
  }));
}

/** Every attempt, credited to its child, in the order that they were made. */
export function attemptsOf(book: Markbook): Attempt[] {
  return book.handIns
    .flatMap(({ child, attempts }) => {
      const player = ownerOf(book, child);
      return attempts.map((attempt) => ({ ...attempt, player }));
    })
    .sort((a, b) => a.at - b.at);
}
