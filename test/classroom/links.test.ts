import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packHomework } from '../../src/classroom/homework/homework.ts';
import { findLinks } from '../../src/classroom/links.ts';
import { routes } from '../../src/web/routes.ts';
import { HOMEWORK, link, SITE } from '../support/homework.ts';
import { FILTERS, MAILS } from '../support/mail.ts';

const KEY = '23ab0f1e2d3c4b5a69788796a5b4c3d2';
const ROUTES = [
  ...Object.keys(routes).flatMap((screen) => (screen === 'home' ? [] : `#/${screen}`)),
  routes['make-100']({ grade: 'harder', seed: 'Week-23_a' }),
  routes.practise('23%2B4,7x8'),
  routes.homework(packHomework(HOMEWORK), 'hand-in'),
  routes['set-homework']({ class: KEY, facts: '7x8,56%2B27' }),
  link('Ana').replace(SITE, ''),
  routes.class(KEY, 'child/aB-3_c'),
  routes.privacy('deleted'),
  routes.join('HKR4729', 'me'),
  routes.card('HKR4729', 'X2W3Q4'),
  routes.teach('HKR4729', 'table/3'),
  routes.teacher(KEY),
  routes.projector('HKR4729', KEY),
];
const mended = (text) => findLinks(text).map(({ hash }) => hash);
const inTurn = (first, second) => (address) => second(first(address));

test.each(ROUTES)('%s is left alone', (route) => {
  expect(mended(route)).toEqual([route]);
});

const LAYERS = {
  'no filter': (address) => address,
  ...FILTERS,
  'Safe Links twice': inTurn(FILTERS['Safe Links'], FILTERS['Safe Links']),
  'Safe Links inside Proofpoint v2': inTurn(FILTERS['Safe Links'], FILTERS['Proofpoint v2']),
  'Safe Links inside Proofpoint v3': inTurn(FILTERS['Safe Links'], FILTERS['Proofpoint v3']),
  'Proofpoint v2 inside Safe Links': inTurn(FILTERS['Proofpoint v2'], FILTERS['Safe Links']),
  'Proofpoint v3 inside Safe Links': inTurn(FILTERS['Proofpoint v3'], FILTERS['Safe Links']),
};

describe.each(Object.keys(LAYERS))('through %s', (layer) => {
  test.each(Object.keys(MAILS))('every route is found %s', (mail) => {
    for (const route of ROUTES) {
      // A filter's own parameters cannot be told from ours, and no screen reads them.
      const found = mended(MAILS[mail](LAYERS[layer](SITE + route))).map((hash) => hash.replace(/&(?!facts=).*/, ''));
      expect(found).toEqual([route]);
    }
  });
});

test.each([
  ['#%2FJoin%2Fhkr4729)', '#/join/HKR4729'],
  ['#join/HKR+4729', '#/join/HKR4729'],
  ['/%2523%252Fteach', '#/teach'],
  ['//card/hkr4729/x2w3q4.', '#/card/HKR4729/X2W3Q4'],
  ['#/play.', '#/play'],
  ['#/MAKE-100/HARDER/WEEK-3!', '#/make-100/harder/week-3'],
  ['#/whole%E2%80%91class%E2%80%8B', '#/whole-class'],
  ['#/practise?facts=7x8?utm_source=mail', '#/practise?facts=7x8'],
  [`#/teacher/${KEY.toUpperCase().replace(/.{4}/g, '$& ')}is my key`, `#/teacher/${KEY}`],
  ['#/join/HKR47293', '#/join/HKR47293'],
])('%s is %s', (arrived, route) => {
  expect(mended(arrived)).toEqual([route]);
});

test.each(['#/playground', '/api/class/report', '/assets/join.js', '#/constructor', ''])('%j is no link', (text) => {
  expect(findLinks(text)).toEqual([]);
});

test('mending any address comes to rest, and gives a fragment that is safe in a header', () => {
  const pieces = [
    '%',
    '25',
    '%2F',
    '%0A',
    '=',
    '3D',
    '&amp;',
    '/',
    '?',
    ' ',
    '.',
    '#',
    '*',
    '-3A__',
    'HKR4729',
    'é',
    '\ud83e',
  ];
  const damage = fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 1 })) });
  fc.assert(
    fc.property(fc.constantFrom(...ROUTES), damage, (route, rest) => {
      const again = (hash) => mended(hash)[0] ?? hash;
      const [first] = mended(`${route}/${rest}`);
      expect(first).toMatch(/^#\/[!-~]*$/);
      const settled = again(again(again(first)));
      expect(again(settled)).toBe(settled);
    }),
    { numRuns: 2000 },
  );
});
