import './board.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { HelpLevel } from '../../../arithmetic/attempt.ts';
import { openingState } from '../../../table/apply.ts';
import type { Connection, Snapshot } from '../../../table/connection.ts';
import { type View, viewOf } from '../../../table/view.ts';
import { useSavedAttempts } from '../../client/players.ts';
import { useTitle } from '../../platform/location.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Party } from '../../ui/Party.tsx';
import { DeckAndRules } from './DeckAndRules.tsx';
import { Hand } from './Hand.tsx';
import { madeHundred } from './narration.ts';
import { Panel } from './Panel.tsx';
import { usePlayAlong } from './play-along.ts';
import { type Opened, TopBar } from './TopBar.tsx';
import { Track } from './Track.tsx';
import { useCommentary } from './use-commentary.ts';
import { usePlayback } from './use-playback.ts';
import { t } from './words.ts';

const LookBack = lazy(() => import('../look-back/LookBack.tsx'));

export interface BoardProps {
  connection: Connection;
  /** Set by a teacher. Without it, each player chooses in the menu. */
  help?: HelpLevel;
  /** Without it there is no "Play again". */
  onPlayAgain?: () => void;
  onLeave?: () => void;
  /** One small button for the top bar. */
  tools?: ComponentChildren;
  /** More for the menu. */
  menu?: ComponentChildren;
  /** Floats over the top of the board. */
  banner?: ComponentChildren;
  /** Drawn under the question's heading. In a turn there is room for two short lines. */
  aside?: (view: View, caughtUp: boolean) => ComponentChildren;
  /** Replaces the buttons under the last result. */
  ending?: ComponentChildren;
}

/** The game's one screen, for any table that a `Connection` can reach. */
export function Board(props: BoardProps) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useLayoutEffect(() => props.connection.subscribe(setSnapshot), [props.connection]);
  useTitle(t('title'));
  return snapshot ? <Game key={openingState(snapshot.log[0]).game} {...props} snapshot={snapshot} /> : null;
}

function Game(props: BoardProps & { snapshot: Snapshot }) {
  const { log, mine, away } = props.snapshot;
  const [open, setOpen] = useState<Opened>();
  // It keeps its own view, so that it stays open if someone else starts the next round.
  const [lookingBackAt, lookBackAt] = useState<View>();
  // Behind a dialog, moves can be neither seen nor heard, so they wait.
  const covered = open !== undefined || lookingBackAt !== undefined;
  const along = usePlayAlong(mine);
  const playback = usePlayback(props.snapshot, (state, latest) => covered || along.holds(state, latest));
  const view = useMemo(() => viewOf(playback.state), [playback.state]);
  useSavedAttempts(view.state, props.snapshot);
  useCommentary(log, playback, covered);

  const personWon = view.champions.some((chair) => !view.state.players[chair].computer);
  return (
    <div class="table-top">
      <TopBar {...props} view={view} mine={mine} open={open} setOpen={setOpen} />
      {props.banner && <div class="banner">{props.banner}</div>}
      <main class="board">
        <Track hands={view.hands} />
        {view.hands.map((hand) => (
          <Hand key={hand.chair} hand={hand} view={view} mine={mine} away={away.includes(hand.player.id)} />
        ))}
        <DeckAndRules view={view} />
        <Panel {...props} view={view} playback={playback} along={along} onLookBack={() => lookBackAt(view)} />
      </main>
      {(madeHundred(view.state) || personWon) && <Party key={view.state.askedAt} />}
      {lookingBackAt && (
        <Dialog title={t('lookBack')} wide onClose={() => lookBackAt(undefined)}>
          <LookBack view={lookingBackAt} mine={mine} />
        </Dialog>
      )}
    </div>
  );
}
