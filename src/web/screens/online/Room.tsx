import type { ComponentChildren } from 'preact';
import type { RoomSnapshot } from '../../../protocol/news.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { common, nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Row } from '../../ui/Layout.tsx';
import { Lobby } from './Lobby.tsx';
import { OnlineTable } from './OnlineTable.tsx';
import { Paused } from './Paused.tsx';
import { SeatRequest } from './People.tsx';
import { useAct } from './use-act.ts';
import { useComingsAndGoings } from './use-comings-and-goings.ts';
import type { Membership } from './use-membership.ts';
import { Claiming, Outside, PupilWaiting } from './Waiting.tsx';
import { WholeClassHand } from './WholeClassHand.tsx';

interface Props {
  place: Membership;
  snapshot: RoomSnapshot;
  /** A second pupil at this device, when both are at one table. */
  partner?: { place: Membership; onLeave(): void };
  /** Passes the screen between two pupils who are not. */
  switcher?: ComponentChildren;
  /** Brings in a second pupil. */
  onAddPartner?(): void;
  onSignOut(): void;
}

/** Whichever screen the server's view calls for. */
export function Room({ place, snapshot, partner, switcher, onAddPartner, onSignOut }: Props) {
  const { channel, state, work } = place;
  const { view, game, now } = snapshot;
  const { act, refusal, dismiss } = useAct(channel);
  useComingsAndGoings(view);

  const notices = (
    <>
      <LinkNotice {...state} />
      {switcher}
      {view.role === 'player' && <SeatRequest view={view} act={act} />}
      {refusal && (
        <Notice role="alert">
          <p>{wordRefusal(refusal)}</p>
          <Button onClick={dismiss}>{common('ok')}</Button>
        </Notice>
      )}
    </>
  );

  if (view.role === 'claimant') return <Claiming view={view} notices={notices} onCancel={onSignOut} />;
  if (view.role === 'outside') return <Outside view={view} notices={notices} onSignOut={onSignOut} />;
  if (view.role !== 'player') return null;

  const other = partner?.place.state.snapshot?.view;
  const notMe = (
    <Row centred gap={4}>
      <Button look="quiet" onClick={onSignOut}>
        {t(partner || switcher ? 'partner.leave' : 'notMe', { name: nameOf(view.me) })}
      </Button>
      {other?.role === 'player' && (
        <Button look="quiet" onClick={partner?.onLeave}>
          {t('partner.leave', { name: nameOf(other.me) })}
        </Button>
      )}
      {onAddPartner && view.kind === 'class' && !view.wholeClass && (
        <Button look="quiet" onClick={onAddPartner}>
          {t('partner.add')}
        </Button>
      )}
    </Row>
  );
  const around = { view, act, notices, notMe };
  const playing = view.wholeClass ? (
    <WholeClassHand {...around} learner={work.learner} part={view.wholeClass} />
  ) : (
    game && view.phase === 'playing' && <OnlineTable {...around} {...{ place, game, now }} partner={partner?.place} />
  );
  if (playing) {
    return (
      <>
        {playing}
        {view.paused && <Paused state={state} />}
      </>
    );
  }
  if (view.kind === 'class')
    return <PupilWaiting key={view.me.id} {...around} work={work} isOffline={state.link === 'lost'} />;
  return <Lobby view={view} act={act} notices={notices} />;
}
