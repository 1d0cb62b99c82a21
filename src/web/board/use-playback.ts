import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { apply, openingState } from '../../table/apply.ts';
import type { Snapshot } from '../../table/connection.ts';
import type { Log } from '../../table/events.ts';
import type { TableState } from '../../table/state.ts';
import { keepPlace, placeIn } from '../client/saved-game.ts';
import type { Showing } from './pace.ts';
import {
  type AnswerStep,
  isByComputer,
  isDealersTask,
  keepsOthersWaiting,
  pauseAfter,
  placeToShow,
  sumAskedAt,
  sumLeftAt,
} from './pace.ts';

export interface Playback {
  /** The table after each event. */
  states: readonly TableState[];
  /** The table as the screen shows it, which may be behind `latest`. */
  state: TableState;
  latest: TableState;
  caughtUp: boolean;
  /** The other seat's sum that the screen is stopped for, and who is to work it out. */
  along: { step: AnswerStep; player: string } | undefined;
  /** The screen is stopped for the Dealer to ask, or to hand cards over. `advance` does it. */
  dealing: boolean;
  /** That sum has just been taken away, because it is the bystander's own turn. */
  interrupted: boolean;
  /** Whether there is a bystander's sum, or a computer's move still to be shown. */
  skippable: boolean;
  advance(): void;
  skip(): void;
}

/** Long enough to stop typing, so that the end of one answer does not land in the field of the next. */
const INTERRUPTION_MS = 900;

/** Plays a log out at a child's pace, stopping for a bystander's sums, for the Dealer, and while the board is `covered`. */
export function usePlayback(
  { log, mine, attempts }: Snapshot,
  { bystander, needs }: Pick<Showing, 'bystander' | 'needs'>,
  covered: boolean,
): Playback {
  const states = useHistory(log);
  const latest = states.at(-1) as TableState;
  const [reached, setReached] = useState(() => placeIn(latest.game) ?? log.length);
  const [skipped, setSkipped] = useState<string>();
  const showing = { log, states, mine, attempts, bystander, needs, skipped };

  const last = useRef<{ shown: number; asking: boolean }>({ shown: 0, asking: false });
  const from = Math.max(reached, last.current.shown);
  const inHand = last.current.asking && from === last.current.shown && sumLeftAt(showing, from);
  const interrupted = Boolean(inHand) && keepsOthersWaiting(showing);
  const shown = interrupted ? from : placeToShow(showing, from);
  const step = sumAskedAt(showing, shown);
  last.current = { shown, asking: interrupted || step !== undefined };

  const state = states[shown - 1] ?? latest;
  const caughtUp = state === latest;
  const dealing = !interrupted && isDealersTask(showing, shown);
  const waits = caughtUp || covered || dealing || step !== undefined;
  useLayoutEffect(() => {
    // After a correction the log may be shorter than what had been reached.
    if (reached > shown) setReached(shown);
    if (waits) return undefined;
    const timer = setTimeout(() => setReached(shown + 1), interrupted ? INTERRUPTION_MS : pauseAfter(showing, shown));
    return () => clearTimeout(timer);
  }, [shown, waits, interrupted]);
  useEffect(() => keepPlace(latest.game, shown), [shown]);

  return {
    states,
    state,
    latest,
    caughtUp,
    along: step && bystander ? { step, player: bystander } : undefined,
    dealing,
    interrupted,
    skippable: step !== undefined || log.slice(shown).some((event) => isByComputer(event, latest)),
    advance: () => setReached(Math.min(shown + 1, log.length)),
    skip() {
      setSkipped(step?.question);
      setReached(log.length);
    },
  };
}

/** The state after each event. A log mostly grows, so only its new events are applied. */
function useHistory(log: Log): readonly TableState[] {
  const known = useRef<{ log: Log; states: readonly TableState[] }>({ log: [], states: [] });
  if (known.current.log !== log) {
    const differs = known.current.log.findIndex((event, index) => event !== log[index]);
    const states = known.current.states.slice(0, differs < 0 ? undefined : differs);
    for (const event of log.slice(states.length)) {
      const before = states.at(-1);
      states.push(before ? apply(before, event) : openingState(event));
    }
    known.current = { log, states };
  }
  return known.current.states;
}
