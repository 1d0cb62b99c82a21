import { computed, signal } from '@preact/signals';
import { route } from '../../platform/location.ts';
import { register } from './kept.ts';
import type { KeptChild } from './register.ts';

/** After this long with nothing credited, someone else may have picked up the device. */
const PRESENT_FOR_MS = 10 * 60_000;

/** The place of whoever is at "My facts" or practising. A player in a game has a place of their own. */
export const AT_PRACTICE = 'practice';

// Devices are shared, so who is here is never stored, and is forgotten on going to another part of the game.
const present = signal<Record<string, { child: string; at: number } | undefined>>({});
computed(() => route.value.screen.replace('practise', 'facts')).subscribe(() => {
  present.value = {};
});

/** The child who said that they are in this place, if that can still be trusted. */
export function whoIsAt(place: string): KeptChild | undefined {
  const said = present.value[place];
  if (!said || Math.abs(Date.now() - said.at) > PRESENT_FOR_MS) return undefined;
  return register().children.find(({ id }) => id === said.child);
}

/** Notes that a child is, or still is, in a place. With no child, the place is empty. */
export function seenAt(place: string, child: string | undefined): void {
  present.value = { ...present.peek(), [place]: child ? { child, at: Date.now() } : undefined };
}
