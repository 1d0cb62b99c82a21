import * as v from 'valibot';
import { MAX_ANSWER_LENGTH } from '../arithmetic/answer.ts';
import { type Attempt, HELP_SHOWN } from '../arithmetic/attempt.ts';
import { OPERATIONS } from '../arithmetic/sum.ts';
import { LEVELS } from '../coach/bots.ts';
import { DECK, RANKS } from '../rules/cards.ts';
import { DIE_FACES } from '../rules/dice.ts';
import { MATCH_LENGTHS } from '../rules/match.ts';
import { DEALER_OVER_RULES, TIE_RULES } from '../rules/round.ts';
import type { Command } from './commands.ts';
import { STAND_IN_SPANS, type TableEvent } from './events.ts';
import { ANIMALS, CHAIRS, MAX_NAME_LENGTH, type Player } from './players.ts';
import { ARITHMETIC_BY, MAX_SEED_LENGTH, type Settings } from './settings.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const wholeNumber = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const three = <Item extends v.GenericSchema>(item: Item) => v.strictTuple([item, item, item]);
export const kind = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const TimeSchema = wholeNumber(8.64e15);
const chair = v.picklist(CHAIRS);
const dice = v.strictTuple([v.picklist(DIE_FACES), v.picklist(DIE_FACES)]);
const pair = v.strictTuple([v.picklist(DECK), v.picklist(DECK)]);
const sumEntries = { left: wholeNumber(999), op: v.picklist(OPERATIONS), right: wholeNumber(999) };
export const SumSchema = v.object(sumEntries);
const tryEntries = { typed: text(MAX_ANSWER_LENGTH), help: v.picklist(HELP_SHOWN), hints: wholeNumber(9) };

export const SettingsSchema = v.object({
  rounds: v.picklist(MATCH_LENGTHS),
  dealerOver: v.picklist(DEALER_OVER_RULES),
  ties: v.picklist(TIE_RULES),
  arithmetic: v.picklist(ARITHMETIC_BY),
  computers: v.picklist(LEVELS),
  seed: v.optional(v.pipe(text(MAX_SEED_LENGTH), v.nonEmpty())),
  realCards: v.optional(v.boolean()),
}) satisfies Schema<Settings>;

export const PlayerSchema = v.object({
  id: IdSchema,
  animal: v.picklist(ANIMALS),
  name: v.optional(text(MAX_NAME_LENGTH)),
  number: v.optional(wholeNumber(9999)),
  computer: v.optional(v.picklist(LEVELS)),
}) satisfies Schema<Player>;

export const CommandSchema: Schema<Command> = v.variant('type', [
  kind('answer', tryEntries),
  kind('choose', { reading: SumSchema }),
  v.object({ type: v.picklist(['roll', 'deal', 'reconsider', 'work-out', 'keep', 'hit', 'stay', 'next-round']) }),
  kind('supply-dice', { chair, dice }),
  kind('supply-cards', { ranks: v.pipe(v.array(v.picklist(RANKS)), v.maxLength(6)) }),
]);

const stamp = { at: TimeSchema, by: IdSchema };

export const EventSchema: Schema<TableEvent> = v.variant('type', [
  kind('opened', { ...stamp, game: IdSchema, settings: SettingsSchema, players: three(PlayerSchema) }),
  kind('rolled', { ...stamp, chair, dice }),
  kind('seated', { ...stamp, order: three(chair) }),
  kind('dealt', { ...stamp, pairs: three(pair) }),
  kind('chose', { ...stamp, reading: v.object({ ...sumEntries, value: wholeNumber(999) }) }),
  kind('solved', { ...stamp, sum: SumSchema }),
  kind('drew', { ...stamp, cards: pair }),
  v.object({ ...stamp, type: v.picklist(['tied', 'reconsidered', 'hit', 'stayed', 'went-over', 'next-round']) }),
  kind('replaced', { ...stamp, chair, player: PlayerSchema }),
  kind('stood-in', { ...stamp, chair, span: v.picklist(STAND_IN_SPANS) }),
  kind('returned', { ...stamp, chair }),
]);

export const AttemptSchema = v.object({
  ...tryEntries,
  id: IdSchema,
  player: IdSchema,
  question: text(160),
  sum: SumSchema,
  answer: v.pipe(v.number(), v.finite()),
  at: TimeSchema,
}) satisfies Schema<Attempt>;
