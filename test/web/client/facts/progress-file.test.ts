import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFact } from '../../../../src/arithmetic/fact-links.ts';
import { statusOf } from '../../../../src/learning/knowledge.ts';

import { tallyOf } from '../../../../src/web/client/facts/child.ts';
import { admit } from '../../../../src/web/client/facts/merge.ts';
import { readProgressFile, writeProgressFile } from '../../../../src/web/client/facts/progress-file.ts';

import { deviceWith } from './attempts.ts';

const sample = (name) => readFileSync(new URL(`../../../samples/${name}-1.json`, import.meta.url), 'utf8');
const FILE = sample('progress-file');
const read = (content) => readProgressFile(content.toString());
const { children } = read(FILE);

test('a version 1 file opens whole, and a fact that had a star is nearly known', () => {
  const released = JSON.parse(FILE).children;
  expect(children).toMatchObject(released.map(({ standings, ...rest }) => rest));
  const standings = ({ knowledge }) => Object.entries(knowledge).map(([fact, { owed, at }]) => [fact, [owed, at]]);
  expect(children.map(standings)).toEqual(released.map((child) => Object.entries(child.standings)));
  expect(['7x8', '6x9'].map((fact) => statusOf(children[0].knowledge, readFact(fact)))).toEqual(['learning', 'nearly']);
  expect(tallyOf(children[0], '7x8')).toEqual([1, 2]);
  expect(read(writeProgressFile(children))).toEqual({ ok: true, children });
});

test('the files that the two releases wrote open whole', () => {
  const text = (name) => readFileSync(`test/samples/${name}.json`, 'utf8');
  const first = text('progress-file-0e9ee39');
  const [{ standings, ...child }] = JSON.parse(first).children;
  expect(read(first).children).toMatchObject([child]);
  expect(Object.keys(read(first).children[0].knowledge)).toEqual(Object.keys(standings));
  const second = JSON.parse(text('device-1')).shown.file;
  expect(read(JSON.stringify(second)).children).toMatchObject(second.children);
});

test('a version 2 file opens, and is written again as it was but for its version', () => {
  const file = readFileSync(new URL('../../../samples/progress-file-2.json', import.meta.url), 'utf8');
  expect(writeProgressFile(read(file).children)).toBe(file.replace('"version":2', '"version":3'));
});

test('a file carries the best trip on the open sea, and a merge keeps the better one', () => {
  const [ana] = deviceWith('Ana');
  const { children } = read(writeProgressFile([{ ...ana, best: 640 }]));
  const merged = (best) => admit([{ ...ana, best }], children, () => 'abcdef01').players[0].best;
  expect([undefined, 300, 900].map(merged)).toEqual([640, 640, 900]);
});

test('a file leaves out the counter that the device counts in, and its check is a plain CRC-32', () => {
  const file = JSON.parse(writeProgressFile(deviceWith('Ana')));
  const sorted = '[{"animal":"fox","id":"Ana","knowledge":{},"name":"Ana","stars":[],"tallies":{}}]';
  expect(file.children).toEqual(JSON.parse(sorted));
  expect(Number.parseInt(file.check, 16)).toBe(crc32(sorted));
});

test.each([
  ['a byte-order mark', `\ufeff${FILE}`],
  ['indents and Windows line ends', JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')],
  ['decomposed accents', FILE.normalize('NFD')],
])('a file saved again with %s opens', (_, content) => {
  expect(read(content)).toEqual({ ok: true, children });
});

test.each([
  ['empty', ' \n'],
  ['not-progress', 'name,score\nAna,3\n'],
  ['not-progress', '{"version":1,"children":[]}'],
  ['not-progress', 'null'],
  ['not-progress', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0])],
  ['newer', FILE.replace('"version":1', '"version":4')],
  ['cut-short', FILE.slice(0, FILE.length / 2)],
  ['damaged', FILE.replace('"7x8":[1,2]', '"7x8":[1,9]')],
  ['damaged', FILE.replace('"7x8":[1,2]', '"7x8":[1,-2]')],
  ['damaged', FILE.replace('"children":[', '"children":')],
])('a file is refused as %s', (fault, content) => {
  expect(read(content)).toEqual({ ok: false, fault });
});

test('a file with any bytes changed is refused, or still says the same', () => {
  const bytes = Buffer.from(FILE);
  const stray = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.nat(9).map((digit) => Buffer.from(`${digit}`)),
  );
  fc.assert(
    fc.property(fc.nat(bytes.length), fc.nat(2), stray, (at, cut, put) => {
      const reading = read(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
      expect(reading).toEqual(reading.ok ? { ok: true, children } : { ok: false, fault: expect.any(String) });
    }),
    { numRuns: 1000 },
  );
});

test('any name survives a file', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 30 }), (name) => {
      expect(read(writeProgressFile([{ ...children[0], name }])).ok).toBe(true);
    }),
    { numRuns: 300 },
  );
});
