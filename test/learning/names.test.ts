import { expect, test } from 'vitest';
import { likeness, toldApart } from '../../src/learning/names.ts';
import { matchList } from '../../src/learning/roster.ts';

test.each([
  ['sam ', 'SAM', 'same'],
  ['D’Arcy', "d'arcy", 'same'],
  ['Sam B.', 'Sam B', 'same'],
  ['Mary Jane', 'Mary-Jane', 'same'],
  ['Zoe\u0308', 'Zoë', 'same'],
  ['zoe', 'Zoë', 'unaccented'],
  ['Thuy', 'Thùy', 'unaccented'],
  ['Duc', 'Đức', 'unaccented'],
  ['Sam', 'Sam B', 'shorter'],
  ['Sam Brown', 'Sam B', 'longer'],
  ['Thúy', 'Thùy', undefined],
  ['रीना', 'राना', undefined],
  ['मीरा', 'मीर', undefined],
  ['Sam', 'Samira', undefined],
  ['Sam T', 'Sam B', undefined],
  ['', '', undefined],
])('"%s" beside "%s" is %s', (typed, name, expected) => {
  expect(likeness(typed, name)).toBe(expected);
});

test('only the same name gets a number', () => {
  const number = (name, other) =>
    toldApart({ id: 'a', animal: 'fox', name }, [{ id: 'b', animal: 'fox', name: other }]).number;
  expect([number('Thúy', 'Thùy'), number('Zoe', 'Zoë'), number('O’Neil', "O'Neil")]).toEqual([undefined, undefined, 2]);
});

test('a register that is loaded again knows a renamed child, and asks which of two Sams was there', () => {
  const row = (name, listedAs = name) => ({ player: { id: listedAs, animal: 'fox', name }, listedAs });
  const matches = matchList(['Sam B', 'Sam K', 'Benjamin', 'Dee'], [row('Sam'), row('Ben', 'Benjamin')]);
  expect(matches.map(({ known, maybe }) => [known?.player.id, maybe.map(({ player }) => player.id)])).toEqual([
    [undefined, ['Sam']],
    [undefined, ['Sam']],
    ['Benjamin', []],
    [undefined, []],
  ]);
});
