import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { failedWrites, storageTrouble, stored } from '../../../src/web/platform/storage.ts';

const KEY = 'one-hundred:pets';
let kept = {};

vi.mock('../../../src/web/platform/keys.ts', () => ({
  KEY_PREFIX: 'one-hundred:',
  KEYS: { pets: { version: 3, lasts: 'device' } },
}));
vi.stubGlobal('addEventListener', () => {});
beforeEach(() => {
  // As in a browser, the items are the storage's own keys.
  kept = Object.create({
    getItem: (key) => kept[key] ?? null,
    removeItem: (key) => delete kept[key],
    setItem: (key, text) => Object.assign(kept, { [key]: text }),
  });
  vi.stubGlobal('localStorage', kept);
  storageTrouble.value = undefined;
  failedWrites.value = {};
});

const saved = (version, data) => JSON.stringify({ version, data });
const open = () =>
  stored('pets', {
    schema: v.object({ names: v.array(v.string()) }),
    migrations: { 1: (data) => v.parse(v.string(), data).split(','), 2: (names) => ({ names }) },
  });
const PETS = { names: ['Rex', 'Tom'] };

test.each([
  [1, 'Rex,Tom'],
  [2, ['Rex', 'Tom']],
  [3, PETS],
])('version %i opens through the chain, and stays as it was until a write', (version, data) => {
  kept[KEY] = saved(version, data);
  const pets = open();
  expect(pets.read()).toEqual(PETS);
  expect({ ...kept }).toEqual({ [KEY]: saved(version, data) });
  pets.write(pets.read());
  expect({ ...kept }).toEqual({ [KEY]: saved(3, PETS) });
  expect(storageTrouble.value).toBeUndefined();
});

test.each([
  ['a migration cannot read', saved(1, 7)],
  ['a migration leaves misshapen', saved(2, [7])],
  ['no release wrote', saved(0, 'Rex')],
])('what %s is set aside as it was', (_, text) => {
  kept[KEY] = text;
  expect(open().read()).toBeUndefined();
  expect(open().read()).toBeUndefined();
  expect(Object.entries(kept)).toEqual([[expect.stringContaining(`${KEY}:set-aside:`), text]]);
  expect(storageTrouble.value).toBe('set-aside');
});

test("a newer release's data is left untouched, with a message, and play goes on in memory", () => {
  kept[KEY] = saved(4, { herd: 2 });
  const pets = open();
  expect([pets.read(), storageTrouble.value]).toEqual([undefined, 'newer']);
  pets.write(PETS);
  expect(pets.read()).toEqual(PETS);
  pets.write(undefined);
  expect({ ...kept }).toEqual({ [KEY]: saved(4, { herd: 2 }) });
});

test('a version cannot be raised without a migration', () => {
  expect(() => stored('pets', { schema: v.string() })).toThrow('no migration from version 1');
});

test('a write says whether it was stored, and one that was not can be tried again', () => {
  const pets = open();
  const full = vi.spyOn(Object.getPrototypeOf(kept), 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect([pets.write(PETS), pets.read(), storageTrouble.value]).toEqual([false, PETS, 'cannot-save']);
  full.mockRestore();
  expect(failedWrites.value.pets()).toBe(true);
  expect([{ ...kept }, failedWrites.value, storageTrouble.value]).toEqual([{ [KEY]: saved(3, PETS) }, {}, undefined]);
});
