import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Sum } from '../../arithmetic/sum.ts';
import { isNeeded } from '../../learning/knowledge.ts';
import { DEFAULT_CHILD_SETTINGS, helpFor } from '../../learning/settings.ts';
import { openingState } from '../../table/apply.ts';
import type { Connection, Snapshot } from '../../table/connection.ts';
import type { TableState } from '../../table/state.ts';
import { hasTriumphed, isMatchOver, type View, viewOf } from '../../table/view.ts';
import { worksEveryPair } from '../client/every-pair.ts';
import type { Learner } from '../client/learner.ts';
import { today } from '../client/players.ts';
import { useTitle } from '../platform/location.ts';
import { lazy } from '../ui/lazy.tsx';
import { Party } from '../ui/Party.tsx';
import css from './Board.module.css';
import type { Opened } from './BoardMenu.tsx';
import { Hands } from './Hands.tsx';
import { withNamesApart } from './names.ts';
import { isOnTheEnd } from './narration.ts';
import { Panel } from './Panel.tsx';
import { type Scenery, Seaside } from './pier/Seaside.tsx';
import { Shore } from './Shore.tsx';
import { TopBar } from './TopBar.tsx';
import { useCommentary } from './use-commentary.ts';
import { usePlayback } from './use-playback.ts';
import { t } from './words.ts';

const LookBack = lazy(() => import('./look-back/LookBack.tsx'));

/** Where a game has got to on this screen. */
export interface Moment {
  /** What the board is showing, and what the table has come to. */
  shown: TableState;
  latest: TableState;
  mine: readonly string[];
  learnerOf(player: string): Learner;
  scenery?: Scenery;
}

/** What takes the board's place between two rounds. */
export interface Interlude {
  /** Called when the board opens, and when a round's result appears or goes. */
  prepare(moment: Moment): void;
  screenAt(moment: Moment): VNode | undefined;
}

export interface BoardProps {
  connection: Connection;
  /** For each seat that is played here. The board records nothing of the table's: see `recording`. */
  learnerOf?: (player: string) => Learner;
  interlude?: Interlude;
  /** Under each result: whom the sums were saved for. */
  savedFor?: ComponentChildren;
  /** A teacher's or host's switch as it stands now. Without it, the game's own setting holds. */
  everyPair?: boolean;

  /** Without it there is no "Play again". */
  onPlayAgain?: () => void;
  onLeave?: () => void;
  scenery?: Scenery;
  /** One small button for the top bar. */
  tools?: ComponentChildren;
  /** In the top bar: a score that is kept across games. */
  score?: (view: View) => ComponentChildren;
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
  useLayoutEffect(() => props.connection.subscribe(setSnapshot), [props.connection]);
  useTitle(t('title'));
  return snapshot ? <Match key={openingState(snapshot.log[0]).game} {...props} snapshot={snapshot} /> : null;
}

const ONLOOKER: Learner = { id: '', knowledge: {}, settings: DEFAULT_CHILD_SETTINGS, record() {} };

function Match(props: BoardProps & { snapshot: Snapshot }) {
  const { snapshot } = props;
  const { log, mine, away } = snapshot;
  const [open, setOpen] = useState<Opened>();
  // It keeps its own view, so that it stays open if someone else starts the next round.
  const [lookingBackAt, lookBackAt] = useState<View>();
  const [inInterlude, setInInterlude] = useState(false);
  // Behind a dialog or a warm-up, moves can be neither seen nor heard, so they wait.
  const covered = open !== undefined || lookingBackAt !== undefined || inInterlude;

  const { settings } = openingState(log[0]);
  function learnerOf(player: string): Learner {
    const learner = props.learnerOf?.(player) ?? ONLOOKER;
    return { ...learner, settings: { ...learner.settings, help: helpFor(learner.settings, settings) } };
  }
  // On a shared device, only the player whose turn it is is asked.
  const allowed = (props.everyPair ?? settings.everyPair ?? true) && mine.length === 1;
  const mayWorkAlong = allowed ? mine.find((player) => learnerOf(player).settings.help !== 'game') : undefined;
  const bystander = mayWorkAlong !== undefined && worksEveryPair(mayWorkAlong) ? mayWorkAlong : undefined;

  const needs = (fact: Sum) => bystander !== undefined && isNeeded(learnerOf(bystander).knowledge, fact, today());
  const playback = usePlayback(snapshot, { bystander, needs }, covered);
  const state = withNamesApart(playback.state);
  const view = useMemo(() => viewOf(state), [state]);
  const moment = { shown: playback.state, latest: playback.latest, mine, learnerOf, scenery: props.scenery };
  useLayoutEffect(() => props.interlude?.prepare(moment), [view.outcome && view.roundNumber]);
  const interlude = props.interlude?.screenAt(moment);
  useLayoutEffect(() => setInInterlude(interlude !== undefined), [interlude === undefined]);
  useCommentary(log, playback, covered || interlude !== undefined);

  const won = view.hands.some((hand) => mine.includes(hand.player.id) && hasTriumphed(view, hand));
  const isAtSea = !isMatchOver(view);

  return (
    <>
      {interlude ?? (
        <Seaside
          scenery={props.scenery}
          top={<TopBar {...props} {...{ view, open, setOpen, mayWorkAlong }} />}
          shore={isAtSea && <Shore view={view} />}
          panel={<Panel {...props} {...{ view, playback, learnerOf }} onLookBack={() => lookBackAt(view)} />}
        >
          {isAtSea && <Hands view={view} mine={mine} away={away} />}
        </Seaside>
      )}
      {props.banner && <div class={css.banner}>{props.banner}</div>}
      {(isOnTheEnd(view.state) || won) && <Party key={view.state.askedAt} />}
      {lookingBackAt && (
        <LookBack title={t('lookBack')} view={lookingBackAt} mine={mine} onClose={() => lookBackAt(undefined)} />
      )}
    </>
  );
}
