import * as v from 'valibot';
import { AttemptSchema } from '../arithmetic/attempt.ts';
import { IdSchema, kind, TimeSchema, text, wholeNumber } from '../arithmetic/fields.ts';
import { MAX_CLASS_SIZE } from '../learning/roster.ts';
import { CommandSchema } from '../table/commands.ts';
import { ANIMALS } from '../table/players.ts';
import { SettingsSchema } from '../table/settings.ts';
import { NewHomeworkSchema, ProgressSchema } from './homework.ts';
import { MAX_DEVICE_KEYS, MAX_WORK_SENT } from './limits.ts';
import { HandMoveSchema, WHOLE_CLASS_ORDERS } from './whole-class.ts';

export const CHEERS = ['well-done', 'good-luck', 'wow', 'so-close', 'good-game', 'thank-you'] as const;
export type Cheer = (typeof CHEERS)[number];

export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));
const token = TokenSchema;
/** As typed: the server reads it with `readCode`. */
const code = text(40);
/** As typed: the server tidies and shortens it with `cleanName`. */
const name = text(200);
const who = { animal: v.picklist(ANIMALS), name: v.optional(name) };
/** The server alone deals, so there is no seed and no real deck. */
const settings = v.omit(SettingsSchema, ['seed', 'realCards']);
/** A class's tables play the sheet's game, which is what its projector and its totals show. */
const classSettings = v.omit(settings, ['game']);

const upToAClass = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_CLASS_SIZE));

/** What someone at a table, or a pupil, can ask for. */
const ActionSchema = v.variant('type', [
  // The host's, at a table that belongs to no class.
  kind('settings', { settings }),
  kind('start', {}),
  kind('remove', { player: IdSchema }),
  kind('answer-claim', { claim: IdSchema, approved: v.boolean() }),
  // Anyone's, at a table that belongs to no class.
  kind('who', who),
  kind('sit', { wanted: v.boolean() }),
  kind('leave', {}),
  // Any player's.
  kind('fill-in', { player: IdSchema }),
  kind('back', {}),
  /** `game` is the one that has ended, so that three children pressing at once get one new game. */
  kind('again', { game: IdSchema }),
]);

/** What a teacher does to a lesson. Changes to the class's record go by HTTP, since they can be large. */
const OrderSchema = v.variant('type', [
  kind('settings', { settings: classSettings }),
  kind('names', { allowed: v.boolean() }),
  kind('cards', { on: v.boolean() }),
  kind('new-card', { pupil: IdSchema }),
  kind('absent', { pupil: IdSchema, absent: v.boolean() }),
  /** With `pupil`, the device gets that child's place, whoever it said it was. */
  kind('answer-claim', { claim: IdSchema, approved: v.boolean(), pupil: v.optional(IdSchema) }),
  kind('lock', { locked: v.boolean() }),
  kind('arrange', { tables: upToAClass(upToAClass(IdSchema)), sameDeal: v.boolean() }),
  /** Begins a lesson, or regroups during one. With no `tables`, those connected sit as arranged, or else at random. */
  kind('start', { tables: v.optional(upToAClass(upToAClass(IdSchema))), sameDeal: v.optional(v.boolean()) }),
  ...WHOLE_CLASS_ORDERS,
  kind('pause', { paused: v.boolean() }),
  kind('finish-turn', { pupil: IdSchema }),
  /** Until the pupil comes back. */
  kind('fill-in', { pupil: IdSchema }),
  kind('end-lesson', {}),
  /** From a lesson's end back to the lobby. */
  kind('new-lesson', {}),
  /** It takes the place of one that was set on the same day under the same title. */
  kind('set-homework', { homework: NewHomeworkSchema }),
  kind('withdraw-homework', { homework: IdSchema }),
  kind('delete', {}),
]);

/** The secrets by which a class knows a device. It notes the first. */
const devices = v.optional(v.pipe(v.array(token), v.maxLength(MAX_DEVICE_KEYS)));
/** Each sign-in has a new `token`. Giving the same one again as someone else puts a wrong tap right. */
const signingIn = { code, token, devices };

/** All that a page can send. Each is an event with one argument and an acknowledgement, and is safe to repeat. */
export const MESSAGES = {
  'open-table': v.object({ token, ...who, settings }),
  'open-class': v.object({ secret: token, settings: classSettings }),
  /** Does not count as using the class. */
  'peek-class': v.object({ secret: token }),
  peek: v.object({ code, devices, name: v.optional(name) }),
  /** Comes in as someone new. */
  join: v.object({ ...signingIn, ...who }),
  /** Takes a place by its id or by its login card, at once where that needs no approval, and otherwise as a claim. */
  'sign-in': v.object({ ...signingIn, pupil: v.optional(IdSchema), card: v.optional(code) }),
  /** Starts the news. Send it on every new connection, and after a gap. A connection is in one place at a time. */
  enter: v.variant('as', [
    /** `beside` is the token of a pupil who shares the device. */
    v.object({ as: v.literal('player'), code, token, beside: v.optional(token) }),
    /** `table` is the number of a table to watch. */
    v.object({
      as: v.literal('teacher'),
      secret: token,
      table: v.optional(wholeNumber(9999)),
      timezoneOffset: v.optional(v.pipe(v.number(), v.minValue(-900), v.maxValue(900))),
    }),
    v.object({ as: v.literal('projector'), code, key: token }),
  ]),
  move: v.object({ id: IdSchema, game: IdSchema, revision: wholeNumber(1e9), command: CommandSchema }),
  'hand-move': HandMoveSchema,
  act: v.object({ id: IdSchema, action: ActionSchema }),
  teach: v.object({ id: IdSchema, order: OrderSchema }),
  /**
   * Attempts that were made away from a table under the sign-in `token`, which need hold no place now. `sentAt` is by
   * the same clock as their `at`. With `earlier` they are from before the sign-in, and another may have them already.
   */
  work: v.object({
    code,
    token,
    attempts: v.pipe(v.array(AttemptSchema), v.maxLength(MAX_WORK_SENT)),
    sentAt: TimeSchema,
    earlier: v.optional(v.boolean()),
    progress: v.optional(ProgressSchema),
  }),
  /** Asks what one knows. It names the `pupil`, since a teacher may have just changed whose the device is. */
  knowledge: v.object({ pupil: IdSchema }),
  cheer: v.object({ cheer: v.picklist(CHEERS) }),
};

export type MessageName = keyof typeof MESSAGES;
export type Message<Name extends MessageName> = v.InferOutput<(typeof MESSAGES)[Name]>;
export type Action = v.InferOutput<typeof ActionSchema>;
export type Order = v.InferOutput<typeof OrderSchema>;
