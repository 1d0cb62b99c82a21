// A page and its server are one release, so a page that the server turns away as another's reloads itself.
import * as v from 'valibot';
import type { Message } from '../../../protocol/messages.ts';
import { storageTrouble, stored } from '../../platform/storage.ts';
import type { Channel, Entry } from './channel.ts';

/** Set by scripts/build.js and scripts/dev.js. */
export const RELEASE: string = import.meta.env.VITE_RELEASE;

/** The next release reads this. It is for its server to say whether the messages still make sense. */
const MoveSchema = v.object({ name: v.picklist(['move', 'hand-move']), message: v.unknown() });

const reloaded = stored('reloaded', {
  schema: v.object({
    /** A tab leaves each release by itself only once, so no cache or mix of servers can make it loop. */
    from: v.array(v.string()),
    unsent: v.optional(v.object({ token: v.string(), moves: v.array(MoveSchema) })),
  }),
});

/** Keeps the player's unanswered moves and reloads the page, unless that has been tried. Says whether it is reloading. */
export function reloadForRelease(channel: Channel, entry: Entry | undefined): boolean {
  const { from = [], unsent } = reloaded.read() ?? {};
  const moves = channel.unanswered().flatMap((request) => (v.is(MoveSchema, request) ? [request] : []));
  reloaded.write({
    from: [...new Set([...from, RELEASE])],
    unsent: entry?.as === 'player' ? { token: entry.token, moves } : unsent,
  });
  // A tab that cannot save would not know that it had tried.
  const trouble = storageTrouble.peek();
  if (from.includes(RELEASE) || trouble === 'cannot-save' || trouble === 'newer') return false;
  location.reload();
  return true;
}

/** Sends the moves that this player made before the reload. Each has an id, so one that did arrive counts once. */
export async function sendKeptMoves(channel: Channel, entry: Entry): Promise<void> {
  const unsent = reloaded.read()?.unsent;
  if (entry.as !== 'player' || unsent?.token !== entry.token) return;
  await Promise.all(unsent.moves.map(({ name, message }) => channel.ask(name, message as Message<typeof name>)));
  reloaded.write({ from: reloaded.read()?.from ?? [] });
}
