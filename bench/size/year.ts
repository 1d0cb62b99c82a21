// Fills a database with the server's own code. Playing a year over sockets would take an hour.

import { factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { answerTo, type Sum } from '../../src/arithmetic/sum.ts';
import { pickFrom } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { dayOf, type Knowledge, learn, recallOf } from '../../src/learning/knowledge.ts';
import { practiceFacts, warmUpFacts } from '../../src/learning/next-facts.ts';
import { makeCode, newToken } from '../../src/protocol/codes.ts';
import type { ClassRoom } from '../../src/server/classes/class-room.ts';
import { newClass } from '../../src/server/classes/class-room.ts';
import { endLesson, startTables } from '../../src/server/classes/lessons.ts';
import { CLASS } from '../../src/server/classes/pupils.ts';
import { addWork } from '../../src/server/classes/work.ts';
import { systemClock } from '../../src/server/clock.ts';
import { act, move } from '../../src/server/kinds.ts';
import type { Change } from '../../src/server/room/room.ts';
import { hashToken, securePick } from '../../src/server/secrets.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { toAppend } from '../../src/server/store/rows.ts';
import { createStore } from '../../src/server/store/store.ts';
import type { Command } from '../../src/table/commands.ts';
import { ANIMALS } from '../../src/table/players.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { newId } from '../../src/web/platform/random.ts';
import { CHILDREN, learner } from '../learning/learner.ts';
import { awaitedMove } from '../load/child.ts';

const GAMES_IN_LESSON = 2;
const DAY_MS = 24 * 3600_000;
/** A hundred lessons fill the ten months from September. */
const DAYS_BETWEEN_LESSONS = 3;
const NAMES = `Aisha Amara Ben Carmen Chloe Daniel Elif Ewan Farah Grace Hugo Íñigo Isla Jean-Baptiste Kai Leila Luca
  Mateo Mei Mina Noah Olivia Omar Priya Ravi Rosa Sam Tomasz Yusuf Zoë`.split(/\s+/);

/**
 * Stores a class of 30 whose last lesson was three days ago, and gives its teacher's secret. Everyone works every
 * sum at their table and warms up after each round, and a third of them practise after each lesson.
 */
export async function storeYear(data: string, lessons: number): Promise<string> {
  const database = await openDatabase({ data }, console);
  const store = createStore(database, systemClock);
  const secret = newToken();
  const random = seededRandom('year');
  const chance = () => random(1e6) / 1e6;
  const began = Date.now() - lessons * DAYS_BETWEEN_LESSONS * DAY_MS;
  let at = began;
  const code = makeCode(securePick);
  await store.create(newClass(code, DEFAULT_SETTINGS), hashToken(secret), at);
  let room = (await store.read(code)) as ClassRoom;
  for (const [index, name] of NAMES.entries()) {
    const newcomer = { name, animal: ANIMALS[index % ANIMALS.length] };
    make((_, context) => CLASS.join(room, { key: hashToken(newToken()), devices: [] }, newcomer, context));
  }

  const kinds = Object.values(CHILDREN);
  const pupils = new Map(
    room.roster.members.map(({ player: { id }, key }, index) => {
      const memory = learner(kinds[index % kinds.length], 0.1 + 0.9 * chance() ** 2, chance);
      return [id, { id, key, memory, knowledge: {} as Knowledge }];
    }),
  );

  /** What a child types for a sum, until it is right. */
  function triesAt(sum: Sum, id: string) {
    const pupil = pupils.get(id);
    const isProduct = PRODUCTS.some((fact) => factKey(fact) === factKey(sum));
    const right = isProduct ? pupil.memory.answer(factKey(sum), (at - began) / DAY_MS) : random(10) > 0;
    const slip = pickFrom(isProduct ? [sum.left, sum.right, 1, 2] : [-10, -10, 1, 2], random);
    const answers = right ? [answerTo(sum)] : [Math.max(0, answerTo(sum) + slip), answerTo(sum)];
    const tries = answers.map((answer, hints) => ({
      typed: `${answer}`,
      answer,
      help: 'none' as const,
      hints,
      seconds: hints ? undefined : 2 + (answer % 9),
    }));
    if (isProduct) pupil.knowledge = learn(pupil.knowledge, [recallOf({ ...tries[0], sum, at }, dayOf(at))]);
    return tries;
  }

  function make(change: Change) {
    at += 200;
    const outcome = change(room, { at, isHere: () => true, random });
    if (typeof outcome === 'string') throw new Error(`Refused: ${outcome}`);
    room = outcome as ClassRoom;
  }

  function practise(player: string, choose: typeof warmUpFacts) {
    const attempts = choose(pupils.get(player).knowledge, dayOf(at)).flatMap((sum) => {
      const question = newId();
      return triesAt(sum, player).map((made) => ({ ...made, id: newId(), player, question, sum, at }));
    });
    make(addWork(pupils.get(player).key, attempts, at));
  }

  /** Makes one move at a table, or says that its game is over. */
  function playAt(table: number): boolean {
    const { state } = room.games[table];
    const [step, next] = [stepOf(state), awaitedMove(state, random)];
    if (!next) return false;
    const send = (id: string, command: Command) =>
      make(move(pupils.get(id).key, { id: newId(), game: state.game, revision: state.revision, command }));
    const mover = state.players[next.chair].id;
    const others = state.players.map(({ id }) => id).filter((id) => id !== mover);
    if (step.type === 'round-over') for (const { id } of state.players) practise(id, warmUpFacts);
    if (step.type === 'answer') {
      const { sum, question } = step;
      for (const id of others) for (const made of triesAt(sum, id)) send(id, { ...made, type: 'work-along', question });
      for (const made of triesAt(sum, mover)) send(mover, { ...made, type: 'answer' });
    } else send(mover, next.command);
    return true;
  }

  for (let lesson = 0; lesson < lessons; lesson++) {
    at = began + lesson * DAYS_BETWEEN_LESSONS * DAY_MS;
    for (const pupil of pupils.values()) {
      pupil.key = hashToken(newToken());
      const applicant = { key: pupil.key, devices: [] };
      make((_, context) => CLASS.signIn(room, applicant, { id: pupil.id, byPersonalCode: true }, context));
    }
    make((_, context) => startTables(room, undefined, false, context));
    for (let game = 1; game <= GAMES_IN_LESSON; game++) {
      while (room.games.map((_, table) => playAt(table)).includes(true));
      for (const { id, state } of game < GAMES_IN_LESSON ? room.games : []) {
        make(act(pupils.get(state.players[0].id).key, { id: newId(), action: { type: 'again', game: id } }));
      }
    }
    room = endLesson(room);
    at += DAY_MS;
    for (const id of pupils.keys()) if (random(3) === 0) practise(id, practiceFacts);
    const { append, saved } = toAppend(room, at);
    await store.append(append);
    room = saved as ClassRoom;
  }
  await database.close();
  return secret;
}
