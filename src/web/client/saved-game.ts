import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { replay } from '../../table/apply.ts';
import { chanceFrom } from '../../table/chance.ts';
import { RedoSchema } from '../../table/commands.ts';
import { openTable } from '../../table/decide.ts';
import { EventSchema, type Log } from '../../table/events.ts';
import type { LocalGame } from '../../table/local.ts';
import type { Player, Three } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { stepOf } from '../../table/step.ts';
import { newId, secureRandom } from '../platform/random.ts';
import { stored } from '../platform/storage.ts';
import { isAfloat } from './voyage.ts';

/** How much of each recent game has been shown, so that a reload or a new tab comes back to the same moment. */
const places = stored('shown', {
  schema: v.array(v.object({ game: v.string(), shown: v.number() })),
});
const PLACES_KEPT = 4;

export function placeIn(game: string): number | undefined {
  return places.current.value?.find((place) => place.game === game)?.shown;
}

export function keepPlace(game: string, shown: number): void {
  // The saved game's place must outlast any number of games online.
  const saved = savedGame.current.peek()?.log[0];
  const others = (places.read() ?? []).filter((place) => place.game !== game);
  const recent = others.filter(
    (place, index) => index >= others.length - PLACES_KEPT || (saved?.type === 'opened' && place.game === saved.game),
  );
  places.write([...recent, { game, shown }]);
}

function replays(log: Log): boolean {
  try {
    replay(log);
    return true;
  } catch {
    return false;
  }
}

export const chance = chanceFrom(secureRandom);

export const LocalGameSchema = v.object({
  log: v.pipe(v.array(EventSchema), v.readonly(), v.check(replays)),
  attempts: v.pipe(v.array(AttemptSchema), v.readonly()),
  done: v.pipe(v.array(IdSchema), v.readonly()),
  redo: v.optional(v.pipe(v.array(RedoSchema), v.readonly())),
});

/** The one game that this device keeps. */
export const savedGame = stored('game', { schema: LocalGameSchema });

export function unfinishedGame(): TableState | undefined {
  const game = savedGame.current.value;
  const state = game && replay(game.log);
  if (!state) return undefined;
  // Computers finish a game at once, but for the child it is not over until the result has been shown.
  const resultUnseen = (placeIn(state.game) ?? state.revision) < state.revision;
  return stepOf(state).type !== 'game-over' || resultUnseen || isAfloat(state) ? state : undefined;
}

export function newLocalGame(players: Three<Player>, settings: Settings): LocalGame {
  const { events } = openTable({ game: newId(), settings, players }, chance, Date.now());
  return { log: events, attempts: [], done: [] };
}

export function saveNewGame(players: Three<Player>, settings: Settings): void {
  savedGame.write(newLocalGame(players, settings));
}
