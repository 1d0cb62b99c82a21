import { beforeEach, expect, test, vi } from 'vitest';
import { newToken } from '../../../src/protocol/codes.ts';
import { MAX_DEVICE_KEYS } from '../../../src/protocol/limits.ts';

const kept = new Map();
const storage = {
  getItem: (key) => kept.get(key) ?? null,
  removeItem: (key) => kept.delete(key),
  setItem: (key, text) => kept.set(key, text),
};
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('localStorage', storage);
vi.stubGlobal('sessionStorage', storage);
const { deviceKeys, forgetPlayer, keepClassTicket, keepTicket, tickets } = await import(
  '../../../src/web/client/tickets.ts'
);

const ticket = (kind, code, player) => ({ code, token: newToken(), kind, player, unused: false });
beforeEach(() => kept.clear());

test('no number of tables makes a device forget its class', () => {
  keepClassTicket('CLASS', 'Year 5');
  const keys = deviceKeys('CLASS');
  for (let at = 0; at < 70; at++) keepTicket(ticket('table', `T${at}`, { id: `p${at}`, animal: 'fox' }));
  expect(deviceKeys('CLASS')).toEqual(keys);
  expect(tickets()).toHaveLength(MAX_DEVICE_KEYS + 1);
});

test('a deleted child’s name comes off an earlier release’s ticket to a class, and its key stays', () => {
  const released = ticket('class', 'CLASS', { id: 'pupil', animal: 'fox', name: 'Ana' });
  keepTicket(released);
  keepTicket(ticket('table', 'TABLE', { id: 'seat', animal: 'fox', name: 'Ana' }));
  forgetPlayer(({ name }) => name === 'Ana');
  expect(tickets()).toEqual([{ ...released, player: { id: 'pupil', animal: 'fox' } }]);
});
