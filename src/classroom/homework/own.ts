import crc32 from 'crc/calculators/crc32';
import * as v from 'valibot';
import { text, wholeNumber } from '../../arithmetic/fields.ts';
import { spellingOf, unaccented, wordsOf } from '../../learning/names.ts';
import type { GameId } from '../../rules/games.ts';
import { GAME_IDS } from '../../rules/games.ts';

// One link gives each child their own game and facts, and holds no name. A child is found by a tag: a small number made
// from as little of their name as sets them apart, most often three letters. Many names share each tag.

/** What is one child's in a homework. Each fact is a `factKey`. */
export interface Own {
  game: GameId;
  readAloud: boolean;
  facts: readonly string[];
}
export type NamedOwn = Own & { name: string };

const NumberSchema = wholeNumber(1e9);

export const OwnSchema = v.object({
  /** How many tags there can be. */
  tags: v.pipe(NumberSchema, v.minValue(1)),
  /** Each with whether it is read aloud. */
  games: v.array(v.strictTuple([v.picklist(GAME_IDS), v.boolean()])),
  facts: v.array(text(7)),
  /** A tag, a place in `games`, and any places in `facts`. They are in order of tag, which says nothing. */
  rows: v.array(v.tupleWithRest([NumberSchema, NumberSchema], NumberSchema)),
  /** The tags of first names that do not say which child is meant. */
  shared: v.array(NumberSchema),
});
type Tagged = v.InferOutput<typeof OwnSchema>;

/** A name that is not in the class meets another's tag about once in forty times. */
const FEWEST_TAGS = 1000;
/** "Ben" and "Benny" find Benjamin, and so does a slip in the rest of his name. */
const LETTERS_ENOUGH = 3;

const tagOf = (form: string, tags: number) => (crc32(new TextEncoder().encode(form)) >>> 0) % tags;
const firstNameIn = (name: string) => unaccented(wordsOf(name)[0] ?? '');

/** From the most exact: "zoë smith", "zoe smith", "zoe s", "zoe". */
function formsOf(name: string): string[] {
  const words = wordsOf(name).map(unaccented);
  const [first = '', second = ''] = words;
  const withInitial = `${first} ${[...second][0] ?? ''}`.trim();
  return [
    ...new Set([spellingOf(name), words.join(' '), withInitial, first, [...first].slice(0, LETTERS_ENOUGH).join('')]),
  ];
}

/** It is `undefined` if everyone plays the `usual` game and has nothing else of their own. */
export function tagged(children: readonly NamedOwn[], usual: GameId): Tagged | undefined {
  const ownsByForm = new Map<string, Set<string>>();
  for (const { name, game, readAloud, facts } of children) {
    for (const form of formsOf(name)) ownsByForm.set(form, new Set(ownsByForm.get(form)).add(`${game} ${readAloud} ${facts}`));
  }
  const isShared = (form: string) => ownsByForm.get(form)?.size !== 1;

  const byForm = new Map<string, Own>();
  for (const child of children) {
    const forms = formsOf(child.name);
    const form = forms.filter((each) => !isShared(each)).at(-1) ?? spellingOf(child.name);
    // A child with nothing of their own needs a row only to keep them from a namesake's.
    if (child.game !== usual || child.readAloud || child.facts.length > 0 || form !== forms.at(-1)) byForm.set(form, child);
  }
  if (byForm.size === 0) return undefined;

  const forms = [...ownsByForm.keys()];
  // From about here, one number in seven gives every form a tag to itself.
  let tags = Math.max(FEWEST_TAGS, Math.ceil(forms.length ** 2 / 4));
  while (new Set(forms.map((form) => tagOf(form, tags))).size < forms.length) tags++;

  const owns = [...byForm].map(([form, own]) => ({ ...own, tag: tagOf(form, tags) })).sort((a, b) => a.tag - b.tag);
  const placeOf = (own: Own, among: readonly Own[]) => among.findIndex(({ game, readAloud }) => game === own.game && readAloud === own.readAloud);
const games = owns.filter((own, place) => placeOf(own, owns) === place);
  const facts = [...new Set(owns.flatMap((own) => own.facts))];
  const firstNames = children.map(({ name }) => firstNameIn(name));
  const shared = new Set(firstNames.filter((name, place) => isShared(name) && firstNames.indexOf(name) < place));
  return {
    tags,
    games: games.map(({ game, readAloud }) => [game, readAloud]),
    facts,
    rows: owns.map((own) => [own.tag, placeOf(own, games), ...own.facts.map((fact) => facts.indexOf(fact))]),
    shared: [...shared].map((name) => tagOf(name, tags)).sort((a, b) => a - b),
  };
}

export function ownOf({ tags, games, facts, rows }: Tagged, typed: string): Own | undefined {
  const [row] = formsOf(typed).flatMap((form) => rows.filter(([tag]) => tag === tagOf(form, tags)));
  if (!row) return undefined;
  const [, place, ...places] = row;
  const [game, readAloud = false] = games[place] ?? [];
  return game && { game, readAloud, facts: places.flatMap((each) => facts[each] ?? []) };
}

/** Whether this is only a first name, which more than one child has. */
export function isSharedName({ tags, shared }: Tagged, typed: string): boolean {
  return shared.includes(tagOf(spellingOf(typed), tags));
}
