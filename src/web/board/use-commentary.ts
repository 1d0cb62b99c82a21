import { useEffect, useRef } from 'preact/hooks';
import type { Log, TableEvent } from '../../table/events.ts';
import { preferences } from '../platform/preferences.ts';
import { announce } from '../ui/announce.ts';
import { withNamesApart } from './names.ts';
import { isOnTheEnd, narrate } from './narration.ts';
import type { Playback } from './use-playback.ts';

/** Announces each event once, in order, as it reaches the screen; also those that were skipped. */
export function useCommentary(log: Log, { states, state }: Playback, waiting: boolean): void {
  const told = useRef(state.revision);

  useEffect(() => {
    // An undo goes back, and what is done again is told again.
    told.current = Math.min(told.current, state.revision);
    let tune: TableEvent['type'] | 'party' | undefined;
    for (; !waiting && told.current < state.revision; told.current++) {
      const [event, before, after] = [log[told.current], states[told.current - 1], states[told.current]];
      if (!event || !before || !after) continue;
      for (const line of narrate(event, before, withNamesApart(after))) announce(line);
      if (event.type !== 'chose') tune = isOnTheEnd(state) ? 'party' : event.type;
    }
    const last = tune;
    if (last && preferences().sound)
      import('./sounds.ts').then(
        ({ chime }) => chime(last),
        () => {},
      );
  }, [state.revision, waiting]);
}
