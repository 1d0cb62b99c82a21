// Fills a database with the server's own code. Playing ten terms over sockets would take minutes.
import { seededRandom } from '../../src/coach/seeds.ts';
import { makeCode, newToken } from '../../src/protocol/codes.ts';
import { systemClock } from '../../src/server/clock.ts';
import { act } from '../../src/server/room/actions.ts';
import { admit, emptyRoom } from '../../src/server/room/joining.ts';
import { endLesson, startTables } from '../../src/server/room/lessons.ts';
import { move } from '../../src/server/room/moves.ts';
import { type Change, type Game, memberWithId, type Room } from '../../src/server/room/room.ts';
import { keyOf, securePick } from '../../src/server/secrets.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { toAppend } from '../../src/server/store/rows.ts';
import { createStore } from '../../src/server/store/store.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { newId } from '../../src/web/platform/random.ts';
import { nextMove } from '../load/child.ts';
import { who } from '../load/pages.ts';
import { CLASS_SIZE } from './classes.ts';

const LESSONS_IN_TERM = 12;
const GAMES_IN_LESSON = 2;

/** Stores a class that has played for some terms, and gives its teacher's secret. */
export async function storeTerms(data: string, terms: number): Promise<string> {
  const database = await openDatabase({ data }, console);
  const store = createStore(database, systemClock);
  const secret = newToken();
  const random = seededRandom('terms');
  let room = emptyRoom(makeCode(securePick), 'class', DEFAULT_SETTINGS);
  await store.create(room, keyOf(secret), Date.now());
  room = (await store.read(room.code)) as Room;
  for (let index = 0; index < CLASS_SIZE; index++) room = admit(room, keyOf(newToken()), who(index));

  function make(change: Change) {
    const outcome = change(room, { at: Date.now(), isHere: () => true });
    if (typeof outcome === 'string') throw new Error(`Refused: ${outcome}`);
    room = outcome;
  }

  /** Makes one move at a table, unless it has played all its games. */
  function playAt({ state }: Game, gamesLeft: number[], table: number) {
    const next = nextMove(state, random);
    const key = memberWithId(room, state.players[next?.chair ?? 0].id)?.key as string;
    if (next) make(move(key, { id: newId(), game: state.game, revision: state.revision, command: next.command }));
    else if (--gamesLeft[table] > 0) make(act(key, newId(), { type: 'again', game: state.game }));
  }

  for (let lesson = 0; lesson < terms * LESSONS_IN_TERM; lesson++) {
    make(startTables(undefined, false));
    const gamesLeft = room.games.map(() => GAMES_IN_LESSON);
    while (gamesLeft.some((left) => left > 0)) {
      for (const [table, game] of room.games.entries()) playAt(game, gamesLeft, table);
    }
    const { append, saved } = toAppend(endLesson(room), Date.now());
    await store.append(append);
    room = saved;
  }
  await database.close();
  return secret;
}
