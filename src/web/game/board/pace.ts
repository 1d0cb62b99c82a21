import { BY_STAND_IN, BY_TABLE, type Log, type TableEvent } from '../../../table/events.ts';
import type { TableState } from '../../../table/state.ts';

/** Milliseconds for taking in what has just happened. */
const TO_TAKE_IN: Partial<Record<TableEvent['type'], number>> = {
  rolled: 900,
  tied: 1800,
  seated: 3600,
  'next-round': 2200,
  dealt: 1000,
  drew: 500,
  stayed: 600,
  'went-over': 900,
};

/** Milliseconds for seeing what is about to happen, such as a sum before its answer. */
const TO_SEE_COMING: Partial<Record<TableEvent['type'], number>> = {
  chose: 1100,
  solved: 1600,
  hit: 2000,
  stayed: 2000,
  'went-over': 2000,
  drew: 400,
  'next-round': 6000,
};

/** How long to show the table after `shown` events, before showing the next. */
export function pauseAfter(log: Log, shown: number): number {
  const [last, next] = [log[shown - 1], log[shown]];
  return ((last && TO_TAKE_IN[last.type]) ?? 0) + ((next && TO_SEE_COMING[next.type]) ?? 0);
}

export function isByComputer({ by }: TableEvent, { players }: TableState): boolean {
  return by === BY_STAND_IN || players.some(({ id, computer }) => id === by && computer);
}

/** How many events must be shown at once: a screen never lags behind a person's move. */
export function mustShow(log: Log, states: readonly TableState[], mine: readonly string[]): number {
  const last = log.findLastIndex((event, index) => {
    const state = states[index];
    return state && event.by !== BY_TABLE && !isByComputer(event, state);
  });
  const event = log[last];
  // Someone else's "Next round" should not snatch the result away from a child who is still reading it.
  return event?.type === 'next-round' && !mine.includes(event.by) ? last : Math.max(1, last + 1);
}
