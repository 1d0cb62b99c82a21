import * as v from 'valibot';
import { stored } from '../platform/storage.ts';

/** By player, so that one child's choice does not pass to the next at a shared device. */
const watchers = stored('watchers', { schema: v.array(v.string()) });

/** Whether a player works out the other seats' pairs, as all do until they switch it off. */
export function worksEveryPair(playerId: string): boolean {
  return !watchers.current.value?.includes(playerId);
}

export function chooseEveryPair(playerId: string, works: boolean): void {
  const others = (watchers.read() ?? []).filter((other) => other !== playerId);
  watchers.write(works ? others : [...others, playerId]);
}
