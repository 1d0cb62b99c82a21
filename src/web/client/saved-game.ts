import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { replay } from '../../table/apply.ts';
import { chanceFrom } from '../../table/chance.ts';
import { openTable } from '../../table/decide.ts';
import { EventSchema, type Log } from '../../table/events.ts';
import type { Player, Three } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { stepOf } from '../../table/step.ts';
import { newId, secureRandom } from '../platform/random.ts';
import { stored } from '../platform/storage.ts';

/** How much of its game this tab has shown, so that a reload in a computer's turn comes back to the same moment. */
export const bookmark = stored({
  name: 'playback',
  version: 1,
  schema: v.object({ game: v.string(), shown: v.number() }),
  lasts: 'tab',
});

function replays(log: Log): boolean {
  try {
    replay(log);
    return true;
  } catch {
    return false;
  }
}

export const chance = chanceFrom(secureRandom);

/** The one game that this device keeps. */
export const savedGame = stored({
  name: 'game',
  version: 1,
  schema: v.object({
    log: v.pipe(v.array(EventSchema), v.readonly(), v.check(replays)),
    attempts: v.pipe(v.array(AttemptSchema), v.readonly()),
    done: v.pipe(v.array(IdSchema), v.readonly()),
  }),
});

export function unfinishedGame(): TableState | undefined {
  const game = savedGame.current.value;
  const state = game && replay(game.log);
  if (!state) return undefined;
  // Computers finish a game at once, but for the child it is not over until the result has been shown.
  const seen = bookmark.current.value;
  const resultUnseen = seen?.game === state.game && seen.shown < state.revision;
  return stepOf(state).type !== 'game-over' || resultUnseen ? state : undefined;
}

export function saveNewGame(players: Three<Player>, settings: Settings): void {
  const { events } = openTable({ game: newId(), settings, players }, chance, Date.now());
  savedGame.write({ log: events, attempts: [], done: [] });
}
