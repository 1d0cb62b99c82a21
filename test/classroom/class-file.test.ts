import { expect, test } from 'vitest';
import { MAX_ROWS, MAX_SOURCES } from '../../src/classroom/class.ts';
import { isAllIn, MAX_CLASS_FILE_BYTES, readClassFile, writeClassFile } from '../../src/classroom/class-file.ts';
import { MAX_TITLE_LENGTH } from '../../src/learning/sources.ts';
import { MAX_NAME_LENGTH } from '../../src/table/players.ts';
import { memoryClass } from '../support/class.ts';
import { link } from '../support/homework.ts';

test('the fullest class, with everything at its longest, makes a file that can be opened', () => {
  const kept = memoryClass();
  kept.paste(link('Ana'));
  const file = readClassFile(kept.file());
  const [[child], [source]] = [file.children, file.sources];
  const [id, name] = ['i'.repeat(64), '語'.repeat(MAX_NAME_LENGTH)];
  const homework = { ...source.handIn.homework, title: '語'.repeat(MAX_TITLE_LENGTH), class: id };
  const handIn = { ...source.handIn, homework, formerDevice: id };
  const longest = {
    children: [{ ...child, player: { ...child.player, id, name }, listedAs: name, removed: true, mergedInto: id }],
    sources: [{ ...source, child: id, name, deletedAt: source.at, handIn, payload: 'a'.repeat(2040) }],
  };
  expect(readClassFile(writeClassFile({ ...file, ...longest }))).toMatchObject(longest);

  const bytesWith = (rows) => Buffer.byteLength(writeClassFile({ ...file, children: [], sources: [], ...rows }));
  const each = (kind) => bytesWith({ [kind]: longest[kind] }) - bytesWith({}) + ','.length;
  expect(bytesWith({}) + MAX_ROWS * each('children') + MAX_SOURCES * each('sources')).toBeLessThan(
    MAX_CLASS_FILE_BYTES,
  );
});

test.for([
  ['a hand-in', (kept) => kept.paste(link('Ben'))],
  ['a fuller hand-in', (kept) => kept.paste(link('Ana', '7x8=54,56 6x7 9x9'))],
  ['a child', (kept) => kept.list('Cy')],
  ['a child’s name', (kept) => kept.change({ type: 'rename', child: kept.id('Ana'), name: 'Anna' })],
  ['its name', (kept) => kept.change({ type: 'name', name: '5B' })],
])('a file does not have all of a class that has since got %s', ([, change]) => {
  const kept = memoryClass();
  kept.paste(link('Ana'));
  const before = readClassFile(kept.file());
  expect(isAllIn(before, readClassFile(kept.file()))).toBe(true);
  change(kept);
  expect(isAllIn(before, readClassFile(kept.file()))).toBe(false);
});
