import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { history } from '../../../table/apply.ts';
import type { Snapshot } from '../../../table/connection.ts';
import type { TableState } from '../../../table/state.ts';
import { bookmark } from '../../client/saved-game.ts';
import { isByComputer, mustShow, pauseAfter } from './pace.ts';

export interface Playback {
  /** The table after each event. */
  states: readonly TableState[];
  /** The table as the screen shows it, which may be some computers' moves behind `latest`. */
  state: TableState;
  latest: TableState;
  caughtUp: boolean;
  /** Whether a computer's move is still to be shown. */
  skippable: boolean;
  advance(): void;
  skip(): void;
}

/** Plays a log out at a child's pace. While `holds` says so of a moment, it waits there for `advance`. */
export function usePlayback(
  { log, mine }: Snapshot,
  holds: (state: TableState, latest: TableState) => boolean,
): Playback {
  const states = useMemo(() => history(log), [log]);
  const latest = states.at(-1) as TableState;
  const [reached, setReached] = useState(() => {
    const kept = bookmark.read();
    return kept?.game === latest.game ? kept.shown : log.length;
  });
  const state = states[Math.max(reached, mustShow(log, states, mine)) - 1] ?? latest;
  const shown = state.revision;
  const caughtUp = state === latest;
  const held = holds(state, latest);

  useLayoutEffect(() => {
    bookmark.write({ game: state.game, shown });
    if (caughtUp || held) return undefined;
    const timer = setTimeout(() => setReached(shown + 1), pauseAfter(log, shown));
    return () => clearTimeout(timer);
  }, [shown, caughtUp, held]);

  return {
    states,
    state,
    latest,
    caughtUp,
    skippable: log.slice(shown).some((event) => isByComputer(event, latest)),
    advance: () => setReached(Math.min(shown + 1, log.length)),
    skip: () => setReached(log.length),
  };
}
