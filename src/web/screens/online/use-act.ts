import { useState } from 'preact/hooks';
import type { Action, Message } from '../../../protocol/messages.ts';
import { type Reply, refuse } from '../../../protocol/refusals.ts';
import type { Channel } from '../../client/socket/channel.ts';
import { newId } from '../../platform/random.ts';

/** The board makes moves only for those who have a chair, so these two kinds come this way. */
export type ActionOrMove =
  Action | { type: 'next-round' } | { type: 'hand-move'; move: Omit<Message<'hand-move'>, 'id'> };

/** Asks the server for something, and resolves to whether it was done. */
export type Act = (action: ActionOrMove) => Promise<boolean>;

/** `refusal` is why the last action was not done, until the next is asked for. */
export function useAct(channel: Channel): { act: Act; refusal: string | undefined; dismiss(): void } {
  const [refusal, setRefusal] = useState<string>();
  const dismiss = () => setRefusal(undefined);

  async function act(action: ActionOrMove) {
    dismiss();
    const reply = await send(channel, action);
    // These two mean that someone else, or a first tap, got there first, and the screen already shows it.
    if (!reply.ok && reply.reason !== 'not-now' && reply.reason !== 'out-of-date') setRefusal(reply.reason);
    return reply.ok;
  }

  return { act, refusal, dismiss };
}

async function send(channel: Channel, action: ActionOrMove): Promise<Reply> {
  const id = newId();
  if (action.type === 'hand-move') return channel.ask('hand-move', { id, ...action.move });
  if (action.type !== 'next-round') return channel.ask('act', { id, action });
  const game = channel.state.peek().snapshot?.game;
  return game
    ? channel.ask('move', { id, game: game.id, revision: game.log.length, command: action })
    : refuse('not-now');
}
