import * as v from 'valibot';
import { IdSchema, kind, list, TimeSchema, three, two, wholeNumber } from '../arithmetic/fields.ts';
import { SumSchema } from '../arithmetic/sum.ts';
import { DECK } from '../rules/cards.ts';
import { DIE_FACES } from '../rules/dice.ts';
import { ChairSchema, PlayerSchema } from './players.ts';
import { SettingsSchema } from './settings.ts';

/** How long a computer plays for a person. */
const STAND_IN_SPANS = ['turn', 'until-back'] as const;
export type StandInSpan = (typeof STAND_IN_SPANS)[number];

/** `by` for what follows from the rules or was arranged by a host or teacher. */
export const BY_TABLE = 'table';
/** `by` for a move that a computer made in a person's chair. */
export const BY_STAND_IN = 'stand-in';

export const RollSchema = two(v.pipe(wholeNumber(DIE_FACES.length), v.minValue(1)));
const CardSchema = v.picklist(DECK);
export const PairSchema = two(CardSchema);
export const DealSchema = v.pipe(v.tupleWithRest([CardSchema, CardSchema], CardSchema), v.readonly());
/** A reading without its value, which the table works out. */
export const ChosenSchema = v.object({ ...SumSchema.entries, spare: v.optional(CardSchema) });
export const ReadingSchema = v.object({ ...ChosenSchema.entries, value: wholeNumber(9999) });

/** `by` is a player's id, `BY_TABLE` or `BY_STAND_IN`. */
const stamp = { at: TimeSchema, by: IdSchema };
const inChair = { ...stamp, chair: ChairSchema };

/**
 * One entry in a game's log. The log is public: everyone at the table may see all of it,
 * so wrong answers, hints and levels of help are never in it.
 */
export const EventSchema = v.variant('type', [
  kind('opened', { ...stamp, game: IdSchema, settings: SettingsSchema, players: three(PlayerSchema) }),
  kind('rolled', { ...inChair, dice: RollSchema }),
  kind('tied', stamp),
  kind('seated', { ...stamp, order: three(ChairSchema) }),
  kind('dealt', { ...stamp, pairs: three(DealSchema) }),
  kind('chose', { ...stamp, reading: ReadingSchema }),
  kind('reconsidered', stamp),
  kind('solved', { ...stamp, sum: SumSchema }),
  // Each of the next three fixes the draft reading.
  kind('hit', stamp),
  kind('stayed', stamp),
  kind('went-over', stamp),
  kind('drew', { ...stamp, cards: DealSchema }),
  kind('next-round', stamp),
  kind('replaced', { ...inChair, player: PlayerSchema }),
  kind('stood-in', { ...inChair, span: v.picklist(STAND_IN_SPANS) }),
  kind('returned', inChair),
]);
export type TableEvent = v.InferOutput<typeof EventSchema>;

type Unstamped<Event> = Event extends unknown ? Omit<Event, keyof typeof stamp> : never;
export type EventBody = Unstamped<TableEvent>;

export const LogSchema = list(EventSchema);
export type Log = v.InferOutput<typeof LogSchema>;

/** Where in a log the latest real dice were tapped in, until the cards are. */
export function lastRoll(log: Log): number | undefined {
  const types = log.map(({ type }) => type);
  return types.includes('rolled') && !types.includes('dealt') ? types.lastIndexOf('rolled') : undefined;
}
