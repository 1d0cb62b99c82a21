import { useEffect, useRef, useState } from 'preact/hooks';
import type { Reason } from '../../protocol/refusals.ts';
import type { Channel } from '../client/socket/channel.ts';
import { wordRefusal } from '../messages/refusals.ts';
import { newId } from '../platform/random.ts';
import { Notice } from '../ui/Layout.tsx';
import type { Give } from './teaching.ts';
import { presentPupils } from './teaching.ts';

/** A way to give orders, and the notice to draw when one is refused. It goes when `place` changes. */
export function useOrders(channel: Channel, place?: string) {
  const [reason, setReason] = useState<Reason>();
  const unanswered = useRef<string>(undefined);

  const give: Give = async (order) => {
    // On bad Wi-Fi a teacher presses again, and a second "Start" would break up the tables that the first had made.
    const wording = JSON.stringify(order);
    if (unanswered.current === wording) return false;
    unanswered.current = wording;
    const reply = await channel.ask('teach', { id: newId(), order });
    if (unanswered.current === wording) unanswered.current = undefined;
    // A press that is out of date came just after another, whose result is on the screen.
    setReason(reply.ok || reply.reason === 'out-of-date' ? undefined : reply.reason);
    return reply.ok;
  };

  useEffect(() => setReason(undefined), [place]);
  useEffect(() => {
    if (reason !== 'nobody-here') return undefined;
    return channel.state.subscribe(({ snapshot }) => {
      if (snapshot?.view.role === 'teacher' && presentPupils(snapshot.view).length > 0) setReason(undefined);
    });
  }, [reason]);

  const refusal = reason && <Notice role="alert">{wordRefusal(reason)}</Notice>;
  return { give, refusal, reason };
}
