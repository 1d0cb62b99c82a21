import { mergeKnowledge } from '../../../learning/knowledge.ts';
import { type Child, type Tally, tallyOf } from './child.ts';
import { type KeptChild, type Register, settle } from './register.ts';

/**
 * Adds a file's children, merging each into the record of them that is here. Neither order nor repetition matters.
 * Also gives the id that each now has.
 */
export function admit(
  before: Register,
  incoming: readonly Child[],
  newSource: () => string,
): { register: Register; ids: string[] } {
  const register = settle(before);
  const kept = new Map(register.children.map((child) => [child.id, child]));
  const holders = new Map(register.children.flatMap((child) => marksOf(child).map((mark) => [mark, child.id])));
  const inFile = new Set(incoming.flatMap(marksOf));
  const strangers = register.children.filter((child) => !marksOf(child).some((mark) => inFile.has(mark)));
  const byName = new Map(strangers.map((child) => [goesBy(child), child]));

  for (const child of incoming) {
    const held = new Set(marksOf(child).map((mark) => holders.get(mark)));
    const [known, ...twins] = [...held].flatMap((id) => kept.get(id ?? '') ?? []);
    // A child who has typed their name and then loads their file is one child. With answers in both, only they can say.
    const namesake = byName.get(goesBy(child));
    const adopter = !known && namesake && (isBlank(namesake) || isBlank(child)) ? namesake : undefined;
    if (adopter) byName.delete(goesBy(child));
    const here = known ?? adopter;
    const merged = here
      ? [child, ...twins].reduce(mergeChildren, here)
      : { ...child, number: Number.MAX_VALUE, source: newSource() };
    for (const twin of twins) kept.delete(twin.id);
    kept.set(merged.id, merged);
    for (const mark of [child, ...twins].flatMap(marksOf)) holders.set(mark, merged.id);
  }
  const idNow = (id: string) => holders.get(id) ?? id;
  return { register: withChildren(register, [...kept.values()], idNow), ids: incoming.map(({ id }) => idNow(id)) };
}

/** Makes one child of two records. */
export function join(before: Register, keptId: string, otherId: string): Register {
  const register = settle(before);
  const [kept, other] = [keptId, otherId].map((wanted) => register.children.find(({ id }) => id === wanted));
  if (!kept || !other) return before;
  const children = register.children
    .filter((child) => child !== other)
    .map((child) => (child === kept ? mergeChildren(kept, other) : child));
  return withChildren(register, children, (id) => (id === otherId ? keptId : id));
}

/** The others who go by this child's name, and so might be the same child. */
export function namesakes({ children }: Register, child: Child): KeptChild[] {
  return children.filter((other) => other.id !== child.id && goesBy(other) === goesBy(child));
}

/** Two records that were joined on some device share a source, and so stay one child everywhere. */
const marksOf = ({ id, tallies }: Child) => [id, ...Object.keys(tallies)];
const goesBy = ({ name, animal }: Child) => (name || animal).toLowerCase();
const isBlank = (child: Child) => tallyOf(child)[1] === 0;

function mergeChildren(ours: KeptChild, theirs: Child): KeptChild {
  const larger = (a: Tally, b: Tally): Tally => [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return {
    ...theirs,
    ...ours,
    tallies: union(ours.tallies, theirs.tallies, (a, b) => union(a, b, larger)),
    knowledge: mergeKnowledge(ours.knowledge, theirs.knowledge),
    stars: [...new Set([...ours.stars, ...theirs.stars])],
  };
}

function union<Value>(a: Record<string, Value>, b: Record<string, Value>, both: (a: Value, b: Value) => Value) {
  const merged = { ...a };
  for (const [key, value] of Object.entries(b)) merged[key] = a[key] ? both(a[key], value) : value;
  return merged;
}

function withChildren(register: Register, children: KeptChild[], idNow: (id: string) => string): Register {
  const counts = new Map<string, number>();
  // Those of one name are numbered afresh, in the order that they had, with newcomers last.
  const inOrder = [...children].sort((a, b) => (a.number ?? 1) - (b.number ?? 1));
  return {
    children: inOrder.map((child) => {
      const count = (counts.get(goesBy(child)) ?? 0) + 1;
      counts.set(goesBy(child), count);
      return { ...child, number: count > 1 ? count : undefined };
    }),
    current: register.current && idNow(register.current),
    shares: register.shares.map((share) => ({ ...share, owner: idNow(share.owner) })),
  };
}
