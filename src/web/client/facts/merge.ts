import { mergeKnowledge } from '../../../learning/knowledge.ts';
import { likeness } from '../../../learning/names.ts';
import { bestOfAll, type Child, type DevicePlayer, type Tally, tallyOf } from './child.ts';

export interface Merged {
  players: DevicePlayer[];
  /** The id that a player or a file's child now has. */
  idNow(id: string): string;
}

/** Adds a file's children, merging each into the record of them that is here. Neither order nor repetition matters. */
export function admit(players: readonly DevicePlayer[], incoming: readonly Child[], newCounter: () => string): Merged {
  const kept = new Map(players.map((child) => [child.id, child]));
  const holders = new Map(players.flatMap((child) => idsOf(child).map((id) => [id, child.id])));
  const inFile = new Set(incoming.flatMap(idsOf));
  const strangers = new Set(players.filter((child) => !idsOf(child).some((id) => inFile.has(id))));

  for (const child of incoming) {
    const held = new Set(idsOf(child).map((id) => holders.get(id)));
    const [known, ...twins] = [...held].flatMap((id) => kept.get(id ?? '') ?? []);
    // A child who has typed their name and then loads their file is one child. With answers in both, only they can say.
    const [namesake, another] = known ? [] : namesakes([...strangers], child);
    const adopter = namesake && !another && (isBlank(namesake) || isBlank(child)) ? namesake : undefined;
    if (adopter) strangers.delete(adopter);
    const here = known ?? adopter;
    const merged = here
      ? [child, ...twins].reduce(mergeChildren, here)
      : { ...child, number: Number.MAX_VALUE, counter: newCounter() };
    for (const twin of twins) kept.delete(twin.id);
    kept.set(merged.id, merged);
    for (const id of [child, ...twins].flatMap(idsOf)) holders.set(id, merged.id);
  }
  return { players: renumbered([...kept.values()]), idNow: (id) => holders.get(id) ?? id };
}

/** Makes one child of two records. */
export function join(players: readonly DevicePlayer[], keptId: string, otherId: string): Merged {
  const [kept, other] = [keptId, otherId].map((wanted) => players.find(({ id }) => id === wanted));
  if (!kept || !other) return { players: [...players], idNow: (id) => id };
  const rest = players.filter((child) => child !== other);
  return {
    players: renumbered(rest.map((child) => (child === kept ? mergeChildren(kept, other) : child))),
    idNow: (id) => (id === otherId ? keptId : id),
  };
}

/** The others who go by this child's name, and so might be the same child. */
export function namesakes(players: readonly DevicePlayer[], child: Child): DevicePlayer[] {
  return players.filter((other) => other.id !== child.id && isSameName(other, child));
}

/** Two records that were joined on some device share a counter, and so stay one child everywhere. */
const idsOf = ({ id, tallies }: Child) => [id, ...Object.keys(tallies)];
const isSameName = (a: Child, b: Child) => likeness(a.name || a.animal, b.name || b.animal) === 'same';
const isBlank = (child: Child) => tallyOf(child)[1] === 0;

function mergeChildren(ours: DevicePlayer, theirs: Child): DevicePlayer {
  const larger = (a: Tally, b: Tally): Tally => [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return {
    ...theirs,
    ...ours,
    tallies: union(ours.tallies, theirs.tallies, (a, b) => union(a, b, larger)),
    knowledge: mergeKnowledge(ours.knowledge, theirs.knowledge, Date.now()),
    stars: [...new Set([...ours.stars, ...theirs.stars])],
    best: bestOfAll([ours, theirs]),
  };
}

function union<Value>(a: Record<string, Value>, b: Record<string, Value>, both: (a: Value, b: Value) => Value) {
  const merged = { ...a };
  for (const [key, value] of Object.entries(b)) merged[key] = a[key] ? both(a[key], value) : value;
  return merged;
}

/** Those of one name are numbered afresh, in the order that they had, with newcomers last. */
function renumbered(players: DevicePlayer[]): DevicePlayer[] {
  const names: { first: Child; count: number }[] = [];
  return players
    .sort((a, b) => (a.number ?? 1) - (b.number ?? 1))
    .map((child) => {
      const name = names.find(({ first }) => isSameName(first, child));
      if (!name) names.push({ first: child, count: 1 });
      return { ...child, number: name && ++name.count };
    });
}
