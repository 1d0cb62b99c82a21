import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { formatter } from '../../src/web/messages/format.ts';

const PLANKS = '{count, plural, =0 {no planks} one {# plank} other {# planks}}';

test.each([
  ['en', '{name} has {total}', { name: '#{total}', total: 0 }, '#{total} has 0'],
  ['en', PLANKS, { count: 0 }, 'no planks'],
  ['en', PLANKS, { count: 1 }, '1 plank'],
  ['en', PLANKS, { count: 1200 }, '1,200 planks'],
  ['es', PLANKS, { count: 1.5 }, '1,5 planks'],
  ['en', '{kind, select, a {first} other {rest}}', { kind: 'a' }, 'first'],
  ['en', '{kind, select, a {first} other {rest}}', { kind: 'b' }, 'rest'],
  ['en', '{n, plural, other {{kind, select, other {# left}}}}', { n: 3, kind: 'a' }, '3 left'],
  ['es', '{end, number}', { end: 0.5 }, '0,5'],
  ['en', '{share, number, percent}', { share: 0.25 }, '25%'],
])('in %s, %s is filled in from %j', (language, message, values, words) => {
  expect(formatter(language)(compileMessageOrThrow(message), values)).toBe(words);
});
