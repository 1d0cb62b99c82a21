import { useState } from 'preact/hooks';
import type { Action } from '../../protocol/messages.ts';
import { newId } from '../device/ids.ts';
import type { Line } from './line.ts';

/** Asks the server for something, and resolves to whether it was done. */
export type Act = (action: Action) => Promise<boolean>;

/** `refusal` is why the last action was not done, until the next is asked for. */
export function useAct(line: Line): { act: Act; refusal: string | undefined; dismiss(): void } {
  const [refusal, setRefusal] = useState<string>();
  const dismiss = () => setRefusal(undefined);

  async function act(action: Action) {
    dismiss();
    const reply = await line.ask('act', { id: newId(), action });
    // These two mean that someone else, or a first tap, got there first, and the screen already shows it.
    if (!reply.ok && reply.reason !== 'not-now' && reply.reason !== 'out-of-date') setRefusal(reply.reason);
    return reply.ok;
  }

  return { act, refusal, dismiss };
}
