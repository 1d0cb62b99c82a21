import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomSnapshot } from '../../../protocol/news.ts';
import type { RoomView } from '../../../protocol/views.ts';
import { forgetSeen, offlineSnapshot, seenWith } from '../../client/class-homework.ts';
import { type ClassWork, useClassWork } from '../../client/class-work.ts';
import type { Channel, ChannelState } from '../../client/socket/channel.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { forgetRoom, forgetSeat, keepClassTicket, keepTicket, notePupil } from '../../client/tickets.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';

/** One child's hold on a room. Before they have a token, it serves for signing in. */
export interface Membership {
  token: string | undefined;
  channel: Channel;
  state: ChannelState;
  work: ClassWork;
}

export function useMembership(
  code: string,
  token: string | undefined,
  { beside, onLost }: { beside?: string | undefined; onLost(): void },
): Membership {
  const { channel, ...heard } = useChannel(token ? { as: 'player', code, token, beside } : undefined);
  const seen = !heard.snapshot && heard.link === 'lost' ? seenWith(code, token) : undefined;
  // Once shown, it stays until the class has answered, so that nobody is thrown out of a sum as the link comes back.
  const offline = useRef<{ token?: string; snapshot: RoomSnapshot }>(undefined);
  if (seen && offline.current?.token !== token) offline.current = { token, snapshot: offlineSnapshot(seen) };
  const standIn = offline.current?.token === token ? offline.current?.snapshot : undefined;
  const state = { ...heard, snapshot: heard.snapshot ?? standIn ?? null };
  const work = useClassWork(channel, state, code, token);
  const view = state.snapshot?.view;
  const pupil = view?.role === 'player' && view.kind === 'class' ? view : undefined;
  const played = pupil !== undefined && (pupil.table !== null || Boolean(pupil.wholeClass) || !work.isSent);

  useLayoutEffect(() => (token ? keepTicketUpToDate(channel, code, token) : undefined), [token]);

  useLayoutEffect(() => {
    if (!pupil || !token) return;
    notePupil(code, token, pupil.me, played);
    if (!location.hash.startsWith(routes.join(code, 'me'))) go(routes.join(code, 'me'), { replace: true });
  }, [pupil?.me.id, played]);

  useLayoutEffect(() => {
    if (!token || (state.refusal !== 'not-found' && state.refusal !== 'bad-message')) return;
    forgetSeat(token);
    onLost();
  }, [state.refusal]);

  return { token, channel, state, work };
}

/** Follows the channel and not the screen, since a child who leaves may be gone before their last view is drawn. */
function keepTicketUpToDate(channel: Channel, code: string, token: string): () => void {
  let last: RoomView | undefined;
  return channel.state.subscribe(({ snapshot }) => {
    if (snapshot && snapshot.view !== last) updateTicket(snapshot.view, code, token);
    last = snapshot?.view;
  });
}

function updateTicket(view: RoomView, code: string, token: string): void {
  if (view.role === 'outside' && view.reason !== 'moved')
    forgetSeen(code, view.reason === 'deleted' ? undefined : token);
  if (view.role === 'outside' && view.reason === 'deleted') forgetRoom(code);
  else if (view.role === 'outside') forgetSeat(token);
  else if (view.role === 'player' && view.pupil) keepClassTicket(code, view.pupil.className);
  else if (view.role === 'player' && view.kind === 'table') {
    const { kind, me, phase, people } = view;
    keepTicket({ code, token, kind, player: me, unused: phase === 'lobby' && people.length < 2 });
  }
}
