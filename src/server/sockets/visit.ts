import type { Message, MessageName, ReplyTo } from '../../protocol/messages.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { LiveRoom } from '../live/rooms.ts';
import type { Line, Viewer } from '../live/viewer.ts';
import type { Services } from '../services.ts';

/** One connection. */
export interface Visit {
  services: Services;
  address: string;
  line: Line;
  mayCheer(): boolean;
  connected: boolean;
  place?: { room: LiveRoom; viewer: Viewer } | undefined;
}

/**
 * Resolves to the reply, or to the reason for a refusal. A reply that carries news must keep its place among the rest,
 * and so goes at once through `reply`; only the first reply is sent.
 */
export type Handler<Name extends MessageName> = (
  visit: Visit,
  message: Message<Name>,
  reply: (reply: ReplyTo<Name>) => void,
) => Promise<ReplyTo<Name> | Reason>;

export function leave(visit: Visit): void {
  visit.place?.room.audience.remove(visit.place.viewer);
  visit.place = undefined;
}
