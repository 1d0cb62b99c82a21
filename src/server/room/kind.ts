import type { Action } from '../../protocol/messages.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { PlayerView, Preview } from '../../protocol/views.ts';
import type { Command } from '../../table/commands.ts';
import type { Animal } from '../../table/players.ts';
import type { ChangeResult, Context, Filed, IsHere, Member, Room } from './room.ts';

/** A device that asks for a place. Both are the hashes of the message's tokens. */
export interface Applicant {
  key: string;
  devices: readonly string[];
}

export interface Newcomer {
  animal: Animal;
  name?: string | undefined;
}

/** All that a table of friends and a class do differently, as far as a player's messages go. */
export interface Kind<In extends Room> {
  preview(room: In, asker: { devices: readonly string[]; name?: string | undefined }, isHere: IsHere): Preview;
  join(room: In, applicant: Applicant, newcomer: Newcomer, context: Context): ChangeResult;
  signIn(room: In, applicant: Applicant, as: { id: string; byPersonalCode: boolean }, context: Context): ChangeResult;
  /** What follows from a device connecting. `beside` is the key of someone who shares it. */
  arrive(room: In, key: string, beside: string | undefined, context: Context): Room;
  act(room: In, member: Member<In>, action: Action, context: Context): ChangeResult;
  /** Where a move's attempt would be filed, or why the move may not be made. */
  admitMove(room: In, member: Member<In>, command: Command): Omit<Filed, 'attempt'> | Reason;
  mayCheer(room: In, member: Member<In>): Reason | undefined;
  playerView(room: In, me: Member<In>, isHere: IsHere): PlayerView;
}
