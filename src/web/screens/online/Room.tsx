import { useLayoutEffect } from 'preact/hooks';
import type { RoomSnapshot } from '../../../protocol/news.ts';
import type { RoomView } from '../../../protocol/views.ts';
import type { Channel, ChannelState } from '../../client/socket/channel.ts';
import { forgetTicket, keepTicket, tickets } from '../../client/tickets.ts';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { t } from '../../game/room/words.ts';
import { common, nameOf } from '../../messages/common.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Lobby } from './Lobby.tsx';
import { OnlineTable } from './OnlineTable.tsx';
import { Paused } from './Paused.tsx';
import { useAct } from './use-act.ts';
import { useComingsAndGoings } from './use-comings-and-goings.ts';
import { Claiming, Outside, PupilWaiting } from './Waiting.tsx';
import { WholeClassHand } from './WholeClassHand.tsx';

interface Props {
  channel: Channel;
  state: ChannelState;
  snapshot: RoomSnapshot;
  token: string;
  onBackToDoor(): void;
}

/** Whichever screen the server's view calls for. */
export function Room({ channel, state, snapshot, token, onBackToDoor }: Props) {
  const { view, game, now } = snapshot;
  const { act, refusal, dismiss } = useAct(channel);
  useLayoutEffect(() => keepTicketUpToDate(channel, token), []);
  useComingsAndGoings(view);

  const notices = (
    <>
      <LinkNotice {...state} />
      {refusal && (
        <Notice role="alert">
          <p>{wordRefusal(refusal)}</p>
          <Button onClick={dismiss}>{common('ok')}</Button>
        </Notice>
      )}
    </>
  );

  if (view.role === 'claimant') return <Claiming view={view} notices={notices} onCancel={onBackToDoor} />;
  if (view.role === 'outside') return <Outside view={view} notices={notices} onBackToDoor={onBackToDoor} />;
  if (view.role !== 'player') return null;

  const notMe = (
    <Button look="quiet" onClick={onBackToDoor}>
      {t('notMe', { name: nameOf(view.me) })}
    </Button>
  );
  if (view.wholeClass) {
    return (
      <>
        <WholeClassHand {...{ channel, view, notices, notMe }} part={view.wholeClass} />
        {view.paused && <Paused state={state} />}
      </>
    );
  }
  if (game && view.phase === 'playing') {
    return (
      <>
        <OnlineTable {...{ channel, view, game, now, act, notices, notMe }} />
        {view.paused && <Paused state={state} />}
      </>
    );
  }
  if (view.kind === 'class') return <PupilWaiting view={view} notices={notices} notMe={notMe} />;
  return <Lobby view={view} act={act} notices={notices} />;
}

/** Follows the channel and not the screen, since a child who leaves may be gone before their last view is drawn. */
function keepTicketUpToDate(channel: Channel, token: string): () => void {
  let last: RoomView | undefined;
  return channel.subscribe(({ snapshot }) => {
    if (snapshot && snapshot.view !== last) updateTicket(snapshot.view, token);
    last = snapshot?.view;
  });
}

function updateTicket(view: RoomView, token: string): void {
  if (view.role === 'player') {
    const { code, kind, me, phase, people } = view;
    keepTicket({ code, token, kind, player: me, unused: kind === 'table' && phase === 'lobby' && people.length < 2 });
  }
  if (view.role !== 'outside') return;
  // A teacher can let a removed pupil back in, so that ticket may work again.
  const inClass = tickets().some((ticket) => ticket.token === token && ticket.kind === 'class');
  if (view.reason !== 'removed' || !inClass) forgetTicket(token);
}
