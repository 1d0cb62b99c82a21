import { expect, test } from 'vitest';
import { gatherRooms } from '../../../src/server/live/gathering.ts';

function gathering() {
  const timers = [];
  const clock = { time: 0, elapsed: () => clock.time, after: (ms, fire) => timers.push({ ms, fire }) };
  return { clock, timers, gather: gatherRooms(clock as never) };
}

test('a room that has the server to itself never waits', () => {
  const { gather } = gathering();
  expect([gather('A'), gather('A'), gather('A')]).toEqual([undefined, undefined, undefined]);
});

test('busy rooms go on together, 25 ms after the last did, and nobody waits after a lull', async () => {
  const { clock, timers, gather } = gathering();
  gather('A');
  clock.time = 10;
  const waiting = gather('B');
  expect(gather('A')).toBe(waiting);
  expect(timers.map(({ ms }) => ms)).toEqual([15]);

  timers[0].fire();
  await waiting;
  clock.time = 100;
  expect(gather('C')).toBeUndefined();
});
