import { describe, expect, test } from 'vitest';
import { threeChildren } from '../../../bench/load/child.ts';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import { seededRandom } from '../../../src/coach/seeds.ts';
import { systemClock } from '../../../src/server/clock.ts';
import { newTable } from '../../../src/server/friends/friends.ts';
import { act, kindOf, move } from '../../../src/server/kinds.ts';
import { firstSnapshot, identify, tellEvents } from '../../../src/server/live/viewer.ts';
import { eventsOf, mapEvents, playsAfter } from '../../../src/server/room/history.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/settings.ts';

const KEYS = ['a', 'b', 'c'];

/** Plays a match to its end, and gives the room after each move. Nothing is saved, so `unsaved` is the whole record. */
function playMatch(game) {
  const random = seededRandom(game);
  const context = { at: 1, isHere: () => true, random };
  let room = newTable('CODE', { ...DEFAULT_SETTINGS, rounds: 6, game }, 'a', { animal: 'fox', name: 'Zoë 🦊' });
  for (const key of ['b', 'c']) room = kindOf(room).join(room, { key, devices: [] }, { animal: 'owl' }, context);
  room = act('a', { id: 'start', action: { type: 'start' } })(room, context);

  const [rooms, changes] = [[room], []];
  const nextMove = threeChildren(random, false);
  for (let next = nextMove(room.games[0].state); next; next = nextMove(room.games[0].state)) {
    const { id, state } = room.games[0];
    const message = { id: `${changes.length}`, game: id, revision: state.revision, command: next.command };
    changes.push(move(KEYS[next.chair], message));
    room = changes.at(-1)(room, context);
    if (typeof room === 'string') throw new Error(`Move ${changes.length} was refused: ${room}`);
    rooms.push(room);
  }
  return { room, rooms, changes, context };
}

function watch(room, key) {
  const news = [];
  const stream = { n: 0, clock: systemClock, emit: (each) => news.push(each) };
  const viewer = { access: { as: 'player', key }, stream };
  identify(viewer, room);
  return { viewer, news, game: firstSnapshot(viewer, room, () => true).game };
}

describe.each(['classic', 'brackets'])('a long match of %s', (game) => {
  const { room, rooms, changes, context } = playMatch(game);
  const { id, state, history } = room.games[0];
  const log = room.unsaved.flatMap(({ events }) => events);
  const attempts = room.unsaved.flatMap((entry) => entry.attempts.map(({ attempt }) => attempt));
  const firstChairs = attempts.filter(({ player }) => player === state.players[0].id);

  test('keeps most of its plays packed, and gives a page that enters all of them', () => {
    expect(history.recent.length).toBeLessThan(changes.length / 3);
    expect(watch(room, 'a').game).toEqual({ id, log, attempts: firstChairs });
  });

  test.each([1, 7, 48, 150])('tells a page everything once, when moves are stored %i at a time', (together) => {
    const { viewer, news, game: first } = watch(rooms[0], 'a');
    for (const each of [...rooms.filter((_, index) => index % together === 0), room]) tellEvents(viewer, each);
    expect([...first.log, ...news.flatMap(({ events }) => events)]).toEqual(log);
    expect(news.flatMap(({ attempt }) => attempt ?? [])).toEqual(firstChairs);
  });

  test('takes a repeat of any move, however late, as made already', () => {
    expect(changes.filter((change) => change(room, context) !== room)).toEqual([]);
    const withOldId = move('a', {
      id: firstChairs[0].id,
      game: id,
      revision: state.revision,
      command: { type: 'hit' },
    });
    expect(withOldId(room, context)).toBe(room);
  });

  test('knows of every sum that a bystander has got it right', () => {
    const again = state.asked.flatMap(({ question, sum, chair }) => {
      const command = { type: 'work-along', question, typed: `${answerTo(sum)}`, help: 'none', hints: 0 };
      return move(KEYS[(chair + 1) % 3], { id: 'new', game: id, revision: state.revision, command });
    });
    expect(again.length).toBeGreaterThan(20);
    expect(again.filter((change) => change(room, context) !== room)).toEqual([]);
  });

  test('can have its packed events changed, as when a pupil is erased', () => {
    const later = (event) => ({ ...event, at: 2 });
    expect(eventsOf(playsAfter(mapEvents(history, later)))).toEqual(log.map(later));
  });
});
