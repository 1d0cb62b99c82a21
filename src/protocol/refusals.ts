import type { Refusal } from '../table/commands.ts';

/** Why the server says no, besides the table's own refusals. */
export const SERVER_REFUSALS = [
  // Nothing was done, and the same message may be sent again.
  'cannot-save',
  'not-erased',
  'stopping',
  'too-fast',
  // Past a limit.
  'too-many-guesses',
  'too-many-rooms',
  'too-many-connections',
  'game-too-long',
  'daily-limit',
  // The message itself.
  'bad-message',
  'unknown-protocol',
  'wrong-origin',
  'server-error',
  // Getting in.
  'not-found',
  'closed',
  'locked',
  'full',
  'removed',
  'wrong-card',
  // Once in.
  'not-entered',
  'not-allowed',
  'paused',
  'still-here',
  'no-such-person',
  'nobody-here',
  'table-too-big',
  'seated-twice',
] as const;

export type Reason = Refusal | (typeof SERVER_REFUSALS)[number];
export type Refused = { ok: false; reason: Reason };
export type Reply<Extra = unknown> = ({ ok: true } & Extra) | Refused;

export function refuse(reason: Reason): Refused {
  return { ok: false, reason };
}
