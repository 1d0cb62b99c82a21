import * as v from 'valibot';
import { IdSchema, text, wholeNumber } from '../arithmetic/fields.ts';
import type { Level } from '../coach/position.ts';
import { LEVELS } from '../coach/position.ts';

export const ANIMALS = [
  'fox',
  'frog',
  'owl',
  'panda',
  'tiger',
  'rabbit',
  'koala',
  'penguin',
  'turtle',
  'octopus',
  'lion',
  'cat',
] as const;
export type Animal = (typeof ANIMALS)[number];

/** A place at the table. It stays the same all game, while the seats (Player 1, Player 2, Dealer) move round. */
export const CHAIRS = [0, 1, 2] as const;
export type Chair = (typeof CHAIRS)[number];
export const ChairSchema = v.picklist(CHAIRS);
export type Three<Item> = readonly [Item, Item, Item];

/** In UTF-16 units, as an input's `maxlength` counts them. */
export const MAX_NAME_LENGTH = 24;

export const PlayerSchema = v.object({
  id: IdSchema,
  animal: v.picklist(ANIMALS),
  /** Without one, a player goes by their animal. */
  name: v.optional(text(MAX_NAME_LENGTH)),
  /** Tells apart people who would otherwise have the same name: "Sam 2". */
  number: v.optional(wholeNumber(9999)),
  computer: v.optional(v.picklist(LEVELS)),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

/** A name as it is kept: one line, with no control characters and nothing that reorders the text around it. */
export function cleanName(typed: string, most = MAX_NAME_LENGTH): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .slice(0, most * 2)
    .trim()
    .slice(0, most)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  return /^[\p{Default_Ignorable_Code_Point} ]*$/u.test(name) ? '' : name;
}

/** A computer for a free chair, as an animal that nobody at the table has or is called. */
export function computerFor(chair: Chair, others: readonly Player[], level: Level): Player {
  const animal =
    ANIMALS.find((free) => others.every((other) => other.animal !== free && other.name?.toLowerCase() !== free)) ??
    'fox';
  return { id: `computer-${chair}`, animal, computer: level };
}

/** Up to three people, with computers in the chairs that are left. */
export function withComputers(people: readonly Player[], level: Level): Three<Player> {
  if (people.length > CHAIRS.length) throw new RangeError('A table has three chairs');
  const players = [...people];
  return perChair((chair) => {
    const player = players[chair] ?? computerFor(chair, players, level);
    players[chair] = player;
    return player;
  });
}

export function perChair<Item>(make: (chair: Chair) => Item): Three<Item> {
  return [make(0), make(1), make(2)];
}
