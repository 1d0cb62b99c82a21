import type { Message, MessageName } from '../../protocol/messages.ts';
import type { Reason } from '../../protocol/refusals.ts';
import type { ReplyTo } from '../../protocol/replies.ts';
import type { LiveRoom } from '../live/rooms.ts';
import type { NewsStream, Viewer } from '../live/viewer.ts';
import type { Services } from '../services.ts';

/** One connection. */
export interface Client {
  services: Services;
  address: string;
  stream: NewsStream;
  /** The first few codes that it has tried and that opened nothing. */
  wrongCodes: Set<string>;
  mayCheer(): boolean;
  connected: boolean;
  place?: { room: LiveRoom; viewer: Viewer } | undefined;
}

/**
 * Resolves to the reply, or to the reason for a refusal. A reply that carries news must keep its place among the rest,
 * and so goes at once through `reply`; only the first reply is sent.
 */
export type Handler<Name extends MessageName> = (
  client: Client,
  message: Message<Name>,
  reply: (reply: ReplyTo<Name>) => void,
) => Promise<ReplyTo<Name> | Reason>;

export function leave(client: Client): void {
  client.place?.room.audience.remove(client.place.viewer);
  client.place = undefined;
}
