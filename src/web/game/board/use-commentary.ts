import { useEffect, useRef } from 'preact/hooks';
import type { Log } from '../../../table/events.ts';
import { announce } from '../../ui/announce.ts';
import { chime } from '../sounds.ts';
import { madeHundred, narrate } from './narration.ts';
import type { Playback } from './use-playback.ts';

/** Announces each event once, in order, as it reaches the screen; also those that were skipped. */
export function useCommentary(log: Log, { states, state }: Playback, waiting: boolean): void {
  const told = useRef(state.revision);

  useEffect(() => {
    for (; !waiting && told.current < state.revision; told.current++) {
      const [event, before, after] = [log[told.current], states[told.current - 1], states[told.current]];
      if (!event || !before || !after) continue;
      for (const line of narrate(event, before, after)) announce(line);
      if (after === state) chime(madeHundred(state) ? 'party' : event.type);
    }
  }, [state.revision, waiting]);
}
