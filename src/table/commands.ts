import * as v from 'valibot';
import { AttemptSchema, TrySchema } from '../arithmetic/attempt.ts';
import { kind, wholeNumber } from '../arithmetic/fields.ts';
import { RANKS } from '../rules/cards.ts';
import { SEATS } from '../rules/round.ts';
import { ChosenSchema, RollSchema, type StandInSpan } from './events.ts';
import { type Chair, ChairSchema, type Player } from './players.ts';

/** What a player can ask for. */
export const CommandSchema = v.variant('type', [
  kind('answer', TrySchema.entries),
  // A bystander's try at another chair's sum. It leaves an attempt and no event, so it is never out of date.
  kind('work-along', { ...TrySchema.entries, question: AttemptSchema.entries.question }),
  kind('choose', { reading: ChosenSchema }),
  kind('hit', {}),
  kind('stay', {}),
  kind('roll', {}),
  kind('deal', {}),
  kind('reconsider', {}),
  // Has the game do the sum. It leaves the same event as a right answer, so nobody can tell which it was.
  kind('work-out', {}),
  kind('keep', {}),
  kind('next-round', {}),
  kind('supply-dice', { chair: ChairSchema, dice: RollSchema }),
  kind('supply-cards', { ranks: v.pipe(v.array(v.picklist(RANKS)), v.maxLength(9), v.readonly()) }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

/** A move that was made before a card was corrected, and is made again when the round comes back to it. */
export const RedoSchema = v.object({ seat: v.picklist(SEATS), deal: wholeNumber(99), command: CommandSchema });
export type Redo = v.InferOutput<typeof RedoSchema>;

/** A change of who holds a chair. The table does not know who may ask for one; whoever runs it does. */
export type Arrangement =
  | { type: 'replace'; chair: Chair; player: Player }
  | { type: 'stand-in'; chair: Chair; span: StandInSpan }
  | { type: 'return'; chair: Chair };

export interface Request {
  /** Whoever keeps the log remembers these, so that a repeat does nothing. */
  id: string;
  player: string;
  /** How many events the sender had seen, so that a late tap is never taken as an answer to a newer question. */
  revision: number;
  command: Command;
}

export const REFUSALS = [
  'not-at-table',
  'not-your-turn',
  'not-now',
  'out-of-date',
  'illegal-reading',
  'not-a-number',
  'dealer-must-hit',
  'fifth-card',
  'wrong-card-count',
] as const;
export type Refusal = (typeof REFUSALS)[number];
