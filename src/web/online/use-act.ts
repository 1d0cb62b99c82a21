import { useState } from 'preact/hooks';
import type { Action } from '../../protocol/messages.ts';
import { type Reply, refuse } from '../../protocol/refusals.ts';
import { newId } from '../device/ids.ts';
import type { Line } from './line.ts';

/** Starting the next round is a move, but the board makes moves only for those who have a chair. */
export type Wish = Action | { type: 'next-round' };

/** Asks the server for something, and resolves to whether it was done. */
export type Act = (wish: Wish) => Promise<boolean>;

/** `refusal` is why the last action was not done, until the next is asked for. */
export function useAct(line: Line): { act: Act; refusal: string | undefined; dismiss(): void } {
  const [refusal, setRefusal] = useState<string>();
  const dismiss = () => setRefusal(undefined);

  async function act(wish: Wish) {
    dismiss();
    const reply = await send(line, wish);
    // These two mean that someone else, or a first tap, got there first, and the screen already shows it.
    if (!reply.ok && reply.reason !== 'not-now' && reply.reason !== 'out-of-date') setRefusal(reply.reason);
    return reply.ok;
  }

  return { act, refusal, dismiss };
}

async function send(line: Line, wish: Wish): Promise<Reply> {
  const id = newId();
  if (wish.type !== 'next-round') return line.ask('act', { id, action: wish });
  const game = line.state().picture?.game;
  return game ? line.ask('move', { id, game: game.id, revision: game.log.length, command: wish }) : refuse('not-now');
}
