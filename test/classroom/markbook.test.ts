import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  attemptsOf,
  childrenOf,
  EMPTY_MARKBOOK,
  homeworksIn,
  whoHandedIn,
  withMerge,
  withNames,
  withoutChild,
} from '../../src/classroom/homework/markbook.ts';
import { takeIn, writeMarkbookFile } from '../../src/classroom/homework/markbook-file.ts';
import { MAX_PASTE_LENGTH } from '../../src/classroom/homework/payload.ts';
import { numbered } from '../../src/learning/names.ts';
import { HOMEWORK, link } from '../support/homework.ts';
import '../support/seed.ts';

const NEXT_WEEK = { ...HOMEWORK, setOn: HOMEWORK.setOn + 7 };
let ids = 0;
const listing = (book, ...names) => withNames(book, names, () => `row-${ids++}`);
const pasting = (book, ...texts) => texts.reduce((before, text) => takeIn(before, text).book, book);
const called = ({ name, number }) => numbered(name, number);
const idOf = (book, name) => book.children.find((row) => called(row) === name).id;
/** How many attempts each child has. */
const counts = (book) =>
  Object.fromEntries(
    childrenOf(book).map((row) => [called(row), attemptsOf(book).filter(({ player }) => player === row.id).length]),
  );

test('in any order, and however often, the latest hand-in of each work counts once', () => {
  const links = [link('Ana', '7x8'), link('Ana', '7x8 6x7'), link('Ana', '7x8 6x7 9x9=80,81'), link('Ben', '2x2')];
  fc.assert(
    fc.property(fc.shuffledSubarray([...links, ...links], { minLength: 8 }), fc.nat(8), (order, split) => {
      const book = pasting(EMPTY_MARKBOOK, order.slice(0, split).join('\n'), ...order.slice(split));
      expect(counts(book)).toEqual({ Ana: 4, Ben: 1 });
    }),
  );
  const { arrivals } = takeIn(pasting(EMPTY_MARKBOOK, links[1]), links.join(' '));
  expect(arrivals).toEqual(['already', 'already', 'replaced', 'new']);
});

describe('whose it is', () => {
  test('a name finds its row on the class list, whether the list came before or after', () => {
    const links = [link('zoe', '7x8'), link('Sam Brown', '7x8 2x2'), link('Kit', '7x8')];
    const list = ['Zoë', 'Sam B', 'Sam K'];
    const expected = { Zoë: 1, 'Sam B': 2, 'Sam K': 0, Kit: 1 };
    expect(counts(pasting(listing(EMPTY_MARKBOOK, ...list), ...links))).toEqual(expected);
    expect(counts(listing(pasting(EMPTY_MARKBOOK, ...links), ...list))).toEqual(expected);
  });

  test('two children of one name stay apart from week to week', () => {
    const first = [link('Sam', '7x8'), link('Sam', '7x8 2x2', { device: 'b' })];
    const second = link('Sam', '3x3', { device: 'b', homework: NEXT_WEEK });
    expect(counts(pasting(EMPTY_MARKBOOK, ...first, second))).toEqual({ Sam: 1, 'Sam 2': 3 });
  });

  test('a child on another device the next week is the same child', () => {
    const book = pasting(EMPTY_MARKBOOK, link('Ana', '7x8'), link('Ana', '7x8', { device: 'b', homework: NEXT_WEEK }));
    expect(counts(book)).toEqual({ Ana: 2 });
  });

  test('a merge holds for later hand-ins, and can be undone', () => {
    const apart = pasting(listing(EMPTY_MARKBOOK, 'Benjamin'), link('Benny', '7x8'));
    const merged = withMerge(apart, idOf(apart, 'Benny'), idOf(apart, 'Benjamin'));
    const later = pasting(merged, link('Benny', '2x2', { device: 'b', homework: NEXT_WEEK }));
    expect(counts(later)).toEqual({ Benjamin: 2 });
    expect(counts(withMerge(later, idOf(later, 'Benny'), undefined))).toEqual({ Benjamin: 0, Benny: 2 });
    expect(withoutChild(later, idOf(later, 'Benjamin'))).toEqual(EMPTY_MARKBOOK);
  });
});

test('each homework says who has not handed it in', () => {
  const links = [link('Ben', '7x8', { homework: NEXT_WEEK }), link('Ana')];
  const book = pasting(listing(EMPTY_MARKBOOK, 'Ana', 'Ben', 'Cy'), ...links);
  const missing = (homework) =>
    whoHandedIn(book, homework).flatMap(({ player, handIn }) => (handIn ? [] : player.name));
  expect(homeworksIn(book).map(missing)).toEqual([
    ['Ana', 'Cy'],
    ['Ben', 'Cy'],
  ]);
});

describe('the teacher’s file', () => {
  const apart = pasting(listing(EMPTY_MARKBOOK, 'Zoë', 'Benjamin', 'Cy'), link('Zoë'), link('Benny', '7x8'));
  const book = withMerge(apart, idOf(apart, 'Benny'), idOf(apart, 'Benjamin'));
  const file = writeMarkbookFile(book);

  test('opens elsewhere, whole, and twice is the same as once', () => {
    expect(pasting(EMPTY_MARKBOOK, `\ufeff${file}`)).toEqual(book);
    expect(pasting(EMPTY_MARKBOOK, `Here it is:\n${file}\nThanks`)).toEqual(book);
    expect(pasting(book, file, file)).toEqual(book);
  });

  test('of version 1 still opens', () => {
    const sample = readFileSync('test/samples/hand-ins-file-1.json', 'utf8');
    expect(counts(pasting(EMPTY_MARKBOOK, sample))).toEqual({ Zoë: 3, Cy: 0 });
  });

  test('adds to what the other device has', () => {
    const other = pasting(EMPTY_MARKBOOK, link('Zoë', '7x8=54,56 6x7 2x2'), link('Dev', '7x8'));
    expect(counts(pasting(other, file))).toEqual({ Zoë: 4, Dev: 1, Benjamin: 1, Cy: 0 });
  });

  test.each([
    ['file-damaged', file.slice(0, -40)],
    ['file-damaged', file.replace('"payload":"', '"payload":"a')],
    ['file-damaged', file.replace('"into":"', '"into":"a')],
    ['file-newer', file.replace('"version":1', '"version":2')],
    ['no-links', 'Dear Miss, the dog ate it'],
    ['not-text', 'PK\0\0'],
    ['too-big', ' '.repeat(MAX_PASTE_LENGTH + 1)],
  ])('%s is refused, and changes nothing', (fault, text) => {
    expect(takeIn(book, text)).toEqual({ book, arrivals: [], refused: [], fault });
  });
});
