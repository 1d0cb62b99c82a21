import { useState } from 'preact/hooks';
import { isComputerIn, type TableState } from '../../../table/state.ts';
import { awaitedChairs, stepOf } from '../../../table/step.ts';

export interface PlayingAlong {
  on: boolean;
  toggle(): void;
  /** Whether someone else is playing a turn that this device's child could try alongside. */
  offered(state: TableState, latest: TableState): boolean;
  /** Whether the screen should wait at this sum for the child's try. */
  holds(state: TableState, latest: TableState): boolean;
  finish(state: TableState, right: boolean): void;
  gotIt(state: TableState): boolean;
}

/** Lets a waiting child try other people's sums before they are shown. */
export function usePlayAlong(mine: readonly string[]): PlayingAlong {
  const [on, setOn] = useState(false);
  const [last, setLast] = useState({ revision: 0, right: false });

  function offered(state: TableState, latest: TableState): boolean {
    const step = stepOf(state);
    if (mine.length === 0 || !('seat' in step)) return false;
    const ownTurn = mine.includes(state.players[step.chair].id) && !isComputerIn(state, step.chair);
    const othersHere = latest.players.some(({ id, computer }) => !computer && !mine.includes(id));
    const awaited = awaitedChairs(stepOf(latest)).some((chair) => mine.includes(latest.players[chair].id));
    // People on other devices must never be kept waiting for it.
    return !ownTurn && !(othersHere && awaited);
  }

  return {
    on,
    toggle: () => setOn(!on),
    offered,
    holds: (state, latest) =>
      on && stepOf(state).type === 'answer' && state.revision !== last.revision && offered(state, latest),
    finish: ({ revision }, right) => setLast({ revision, right }),
    gotIt: ({ revision }) => last.right && revision - last.revision <= 1,
  };
}
