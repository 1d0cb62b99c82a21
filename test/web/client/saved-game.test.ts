import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { replay } from '../../../src/table/apply.ts';
import { localConnection } from '../../../src/table/local.ts';
import { seededChance } from '../../../src/table/seeded-chance.ts';
import { viewOf } from '../../../src/table/view.ts';
import { gameAt } from '../../support/board.ts';
import '../../support/no-browser.ts';

const KEY = 'one-hundred:game';
const sample = readFileSync(new URL('../../samples/saved-game-v1.json', import.meta.url), 'utf8');
const kept = new Map();
let full = false;

vi.stubGlobal('localStorage', {
  getItem: (key) => kept.get(key) ?? null,
  removeItem: (key) => kept.delete(key),
  setItem(key, text) {
    if (full) throw new DOMException('Full', 'QuotaExceededError');
    kept.set(key, text);
  },
});
const { savedGame } = await import('../../../src/web/client/saved-game.ts');
const { storageTrouble } = await import('../../../src/web/platform/storage.ts');

function open(text) {
  kept.clear();
  savedGame.read();
  storageTrouble.value = undefined;
  kept.set(KEY, text);
  return savedGame.read();
}

beforeEach(() => {
  full = false;
});

test('a game saved in version 1 opens whole', () => {
  const game = open(sample);
  expect(game).toEqual(JSON.parse(sample).data);
  expect(viewOf(replay(game.log)).hands.map(({ total }) => total)).toEqual([91, 56, null]);
});

test('a corrected card leaves a game of version 1, which opens with the moves that are waiting', async () => {
  const position = { deck: '2S 3S 8S 6S 9H 9D', moves: ['stay', 'stay'], settings: { realCards: true } };
  const table = localConnection({ ...savedGame, watch: () => () => {} }, seededChance('unused'));
  const stepAfterReload = () => viewOf(replay(open(kept.get(KEY)).log)).step;
  open(JSON.stringify(gameAt(position)));
  await table.correctCard({ seat: 'player1', deal: 0, card: 0 }, '4');
  expect(JSON.parse(kept.get(KEY)).version).toBe(1);
  expect(stepAfterReload()).toMatchObject({ seat: 'player1', sum: { left: 4, right: 3 } });

  for (const type of ['work-out', 'stay']) {
    await table.send({ id: type, player: 'ana', revision: savedGame.read().log.length, command: { type } });
  }
  expect(stepAfterReload()).toMatchObject({ seat: 'dealer', sum: { left: 9, right: 9 } });
});

test('undoing real dice leaves a game that opens at that roll', () => {
  open(JSON.stringify(gameAt({ deck: '2S 3S', events: 5, settings: { realCards: true } })));
  localConnection({ ...savedGame, watch: () => () => {} }, seededChance('unused')).undoRoll();
  expect(viewOf(replay(open(kept.get(KEY)).log)).step).toEqual({ type: 'roll', waiting: [2] });
});

test.each([
  ['cut short', sample.slice(0, 200)],
  ['with a card dealt twice', sample.replace('9D', '8C')],
  ['empty', ''],
])('a game that is %s is set aside as it was', (_fault, text) => {
  expect(open(text)).toBeUndefined();
  expect([...kept]).toEqual([[expect.stringContaining(`${KEY}:set-aside:`), text]]);
  expect(storageTrouble.value).toBe('set-aside');
});

test('with no room to set it aside, unreadable data is left alone and play goes on in memory', () => {
  full = true;
  open('{oops');
  savedGame.write(JSON.parse(sample).data);
  expect([...kept]).toEqual([[KEY, '{oops']]);
  expect(savedGame.read()).toEqual(JSON.parse(sample).data);
  expect(storageTrouble.value).toBe('cannot-save');
});

test('however a saved game is damaged, it can be drawn or it is kept aside', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }));
  const property = fc.property(damage, ([index, field, value]) => {
    const saved = JSON.parse(sample);
    const { log } = saved.data;
    const event = log[index % log.length];
    if (value === undefined) log.splice(index % log.length, 1);
    else event[Object.keys(event)[field % Object.keys(event).length]] = value;

    const text = JSON.stringify(saved);
    const game = open(text);
    if (game) expect(viewOf(replay(game.log)).hands).toHaveLength(3);
    expect([...kept.values()]).toEqual([text]);
  });
  fc.assert(property, { numRuns: 500 });
});
