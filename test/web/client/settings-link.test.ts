import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, SettingsSchema } from '../../../src/table/settings.ts';
import { queryFor, settingsFromQuery } from '../../../src/web/client/settings-link.ts';

test('a link carries every setting', () => {
  const query =
    '?rounds=1&dealerOver=both-win&ties=dealer&arithmetic=game&computers=expert&everyPair=false&seed=caf%C3%A9+%26+tea';
  const settings = {
    rounds: 1,
    dealerOver: 'both-win',
    ties: 'dealer',
    arithmetic: 'game',
    computers: 'expert',
    everyPair: false,
    seed: 'café & tea',
  };
  expect(settingsFromQuery(query)).toEqual({ settings, bad: [] });
  expect(queryFor(settings)).toBe(query);
  expect(queryFor(DEFAULT_SETTINGS)).toBe('');
});

test('case, stray spaces and other apps’ parameters do not matter', () => {
  expect(settingsFromQuery('?DealerOver=Both-Win&seed=Apple+&utm_source=mail')).toEqual({
    settings: { ...DEFAULT_SETTINGS, dealerOver: 'both-win', seed: 'apple' },
    bad: [],
  });
});

test('a link names its game, except for the sheet’s', () => {
  expect(settingsFromQuery('?Game=Table-7').settings.game).toBe('table-7');
  for (const game of ['pick-two', 'brackets', 'thousand', 'tenths'])
    expect(queryFor(settingsFromQuery(`?game=${game}`).settings)).toBe(`?game=${game}`);
  expect(queryFor(settingsFromQuery('?game=classic').settings)).toBe('');
  for (const game of ['table-13', 'table', 'poker', ''])
    expect(settingsFromQuery(`?game=${game}`)).toEqual({ settings: DEFAULT_SETTINGS, bad: ['game'] });
});

test('a bad link gives the defaults, and names what was wrong', () => {
  expect(settingsFromQuery(`?rounds=7&ties=dealer&seed=${'x'.repeat(41)}`)).toEqual({
    settings: DEFAULT_SETTINGS,
    bad: ['rounds', 'seed'],
  });
});

test('any link at all gives sound settings', () => {
  const name = fc.oneof(fc.constantFrom('rounds', 'ties', 'seed', 'realCards', '__proto__'), fc.string());
  const query = fc
    .array(fc.tuple(name, fc.string({ unit: 'binary' })))
    .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));
  fc.assert(
    fc.property(query, (text) => v.is(SettingsSchema, settingsFromQuery(text).settings)),
    { numRuns: 1000 },
  );
});
