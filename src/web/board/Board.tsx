import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { HelpLevel } from '../../learning/settings.ts';
import { openingState } from '../../table/apply.ts';
import type { Connection, Snapshot } from '../../table/connection.ts';
import { type View, viewOf } from '../../table/view.ts';
import { worksEveryPair } from '../client/every-pair.ts';
import { helpOf } from '../client/help.ts';
import { attemptSaver } from '../client/players.ts';
import { useTitle } from '../platform/location.ts';
import { type PupilFacts, useWarmUp } from '../practice/use-warm-up.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Party } from '../ui/Party.tsx';
import css from './Board.module.css';
import { Hands } from './Hands.tsx';
import { withNamesApart } from './names.ts';
import { madeHundred } from './narration.ts';
import { Panel } from './Panel.tsx';
import { type Scenery, Seaside } from './pier/Seaside.tsx';
import { Shore } from './Shore.tsx';
import { type Opened, TopBar } from './TopBar.tsx';
import { useCommentary } from './use-commentary.ts';
import { usePlayback } from './use-playback.ts';
import { isWinner } from './verdict.ts';
import { t } from './words.ts';

const LookBack = lazy(() => import('./look-back/LookBack.tsx'));

export interface BoardProps {
  connection: Connection;
  /** Set by a teacher. Without it, each player chooses in the menu. */
  help?: HelpLevel;
  /** A teacher's or host's switch as it stands now. Without it, the game's own setting holds. */
  everyPair?: boolean;
  /** Those who play here, in a class. Otherwise help, warm-ups and tables are those of the device's own player. */
  pupils?: readonly PupilFacts[];
  /** Without it there is no "Play again". */
  onPlayAgain?: () => void;
  onLeave?: () => void;
  scenery?: Scenery;
  /** One small button for the top bar. */
  tools?: ComponentChildren;
  /** More for the menu. */
  menu?: ComponentChildren;
  /** Floats over the top of the board. */
  banner?: ComponentChildren;
  /** Drawn under the question's heading. In a turn there is room for two short lines. */
  aside?: (view: View, caughtUp: boolean) => ComponentChildren;
  /** Takes the place of "Play again" in the row of buttons under the last result. */
  ending?: (view: View) => ComponentChildren;
}

/** The game's one screen, for any table that a `Connection` can reach. */
export function Board(props: BoardProps) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useLayoutEffect(() => {
    const saveAttempts = attemptSaver();
    return props.connection.subscribe((next) => {
      // Before the board is drawn, or saving would have it drawn a second time.
      saveAttempts(next);
      setSnapshot(next);
    });
  }, [props.connection]);
  useTitle(t('title'));
  return snapshot ? <Game key={openingState(snapshot.log[0]).game} {...props} snapshot={snapshot} /> : null;
}

function Game(props: BoardProps & { snapshot: Snapshot }) {
  const { snapshot } = props;
  const { log, mine, away } = snapshot;
  const [open, setOpen] = useState<Opened>();
  // It keeps its own view, so that it stays open if someone else starts the next round.
  const [lookingBackAt, lookBackAt] = useState<View>();
  const [warmingUp, setWarmingUp] = useState(false);
  // Behind a dialog or a warm-up, moves can be neither seen nor heard, so they wait.
  const covered = open !== undefined || lookingBackAt !== undefined || warmingUp;

  const { settings } = openingState(log[0]);
  const helpFor = (player: string) =>
    props.pupils?.find(({ id }) => id === player)?.help ?? props.help ?? helpOf(player, settings);
  // On a shared device, only the player whose turn it is is asked.
  const allowed = (props.everyPair ?? settings.everyPair ?? true) && mine.length === 1;
  const mayWorkAlong = allowed ? mine.find((player) => helpFor(player) !== 'game') : undefined;
  const bystander = mayWorkAlong !== undefined && worksEveryPair(mayWorkAlong) ? mayWorkAlong : undefined;

  const playback = usePlayback(snapshot, bystander, covered);
  const state = withNamesApart(playback.state);
  const view = useMemo(() => viewOf(state), [state]);
  const warmUp = useWarmUp({ ...props, shown: playback.state, latest: playback.latest, mine, helpFor });
  useLayoutEffect(() => setWarmingUp(warmUp !== undefined), [warmUp === undefined]);
  useCommentary(log, playback, covered || warmUp !== undefined);

  const won = view.hands.some(
    (hand) => mine.includes(hand.player.id) && (isWinner(view, hand) || view.champions.includes(hand.chair)),
  );
  return (
    <>
      {warmUp ?? (
        <Seaside
          scenery={props.scenery}
          top={<TopBar {...props} {...{ view, open, setOpen, mayWorkAlong }} />}
          shore={<Shore view={view} />}
          panel={<Panel {...props} {...{ view, playback, helpFor }} onLookBack={() => lookBackAt(view)} />}
        >
          <Hands view={view} mine={mine} away={away} />
        </Seaside>
      )}
      {props.banner && <div class={css.banner}>{props.banner}</div>}
      {(madeHundred(view.state) || won) && <Party key={view.state.askedAt} />}
      {lookingBackAt && (
        <Dialog title={t('lookBack')} wide onClose={() => lookBackAt(undefined)}>
          <LookBack view={lookingBackAt} mine={mine} />
        </Dialog>
      )}
    </>
  );
}
