import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { giveTo, merge, setDeleted } from '../../src/classroom/class.ts';
import { copyInParts, readClassFile } from '../../src/classroom/class-file.ts';
import { enrolled } from '../../src/learning/roster.ts';
import { countedFor } from '../../src/learning/sources.ts';
import { memoryClass } from '../support/class.ts';
import { HOMEWORK, link, work } from '../support/homework.ts';

const NEXT_WEEK = { ...HOMEWORK, setOn: HOMEWORK.setOn + 7 };

function listed(...names) {
  const kept = memoryClass();
  kept.list(...names);
  return kept;
}

test('in any order, and however often, the fullest hand-in of each work counts once', () => {
  const links = [link('Ana', '7x8'), link('Ana', '7x8 6x7'), link('Ana', '7x8 6x7 9x9=80,81'), link('Ben', '2x2')];
  fc.assert(
    fc.property(fc.shuffledSubarray([...links, ...links], { minLength: 8 }), fc.nat(8), (order, split) => {
      const kept = memoryClass();
      kept.paste(...order.slice(0, split));
      for (const each of order.slice(split)) kept.paste(each);
      expect(kept.counts()).toEqual({ Ana: 4, Ben: 1 });
    }),
  );
  expect(memoryClass().paste(links[1], ...links)).toEqual(['added', 'already', 'already', 'replaced', 'added']);
});

describe('a hand-in', () => {
  test('joins the one listed child of its name, and is a new row if no name is like it', () => {
    const kept = listed('Zoë', 'Sam B', 'Sam T');
    kept.paste(link('zoe', '7x8'), link('sam b.', '7x8 2x2'), link('Kit', '7x8'));
    expect(kept.counts()).toEqual({ Zoë: 1, 'Sam B': 2, 'Sam T': 0, Kit: 1 });
  });

  test.each([
    ['two listed children could be meant', ['Sam B', 'Sam T'], []],
    ['one has that name, and another begins with it', ['Sam', 'Sam T'], []],
    ['the listed child has another device', ['Sam'], [link('Sam', '2x2', { device: 'b', homework: NEXT_WEEK })]],
    ['the child of that name is not listed', [], [link('Sam', '2x2', { device: 'b', homework: NEXT_WEEK })]],
  ])('waits if %s', (_, names, earlier) => {
    const kept = listed(...names);
    kept.paste(...earlier);
    const before = kept.counts();
    expect([kept.paste(link('Sam')), kept.counts()]).toEqual([['waiting'], before]);
  });

  test('follows its device once the teacher has said whose that is', () => {
    const kept = listed('Sam B', 'Sam T');
    for (const [device, name] of [
      ['a', 'Sam B'],
      ['b', 'Sam T'],
    ]) {
      kept.paste(link('Sam', '7x8', { device }));
      kept.change(giveTo({ id: kept.id(name) }, kept.waiting()));
    }
    kept.paste(link('Sam', '7x8 2x2', { device: 'b', homework: NEXT_WEEK }));
    expect(kept.counts()).toEqual({ 'Sam B': 1, 'Sam T': 3 });
  });

  test('waits if its player now has another child’s name, or the same work comes from another player', () => {
    const kept = listed('Ana', 'Ben');
    const { sender, work: id } = work('Ana');
    kept.paste(link('Ana', '7x8'));
    expect(kept.paste(link('Ben', '2x2', { sender }))).toEqual(['waiting']);
    const passedOn = link('Ben', '7x8', { work: id });
    expect(kept.paste(passedOn)).toEqual(['waiting']);
    kept.change(giveTo({ id: kept.id('Ben') }, kept.waiting()));
    expect(kept.paste(link('Ana', '7x8'), passedOn)).toEqual(['already', 'already']);
    expect(kept.counts()).toEqual({ Ana: 0, Ben: 2 });
  });

  test('under a nickname that was merged away waits, and makes no second row', () => {
    const kept = listed('Benjamin');
    kept.paste(link('Benny', '7x8'));
    kept.change(merge(kept.id('Benny'), kept.id('Benjamin')));
    const later = [link('Benny', '2x2', { homework: NEXT_WEEK }), link('Benny', '2x2', { device: 'b' })];
    expect([kept.paste(...later), kept.counts()]).toEqual([['added', 'waiting'], { Benjamin: 2 }]);
  });

  test('counts again when it is added after its row, or it alone, was deleted', () => {
    const kept = listed('Ana');
    kept.paste(link('Ana', '7x8'));
    kept.change(setDeleted([...kept.record.sources.values()], true));
    expect([kept.counts(), kept.paste(link('Ana', '7x8')), kept.counts()]).toEqual([{ Ana: 0 }, ['added'], { Ana: 1 }]);
    kept.change({ type: 'erase', child: kept.id('Ana') });
    expect([kept.paste(link('Ana', '7x8')), kept.counts()]).toEqual([['added'], { Ana: 1 }]);
  });

  test('that was deleted is erased by the first change a week later', () => {
    const kept = listed('Ana');
    kept.paste(link('Ana'));
    kept.change(setDeleted([...kept.record.sources.values()], true));
    const sizes = [6, 2].map((days) => {
      kept.later(days * 864e5);
      kept.change({ type: 'name', name: 'Herons' });
      return kept.record.sources.size;
    });
    expect(sizes).toEqual([1, 0]);
  });

  test('waits if the class is full', () => {
    expect(memoryClass(1).paste(link('Ana'), link('Ben'))).toEqual(['added', 'waiting']);
  });
});

test('undoing a merge takes the register’s name back from the other child', () => {
  const kept = listed('Sam');
  kept.paste(link('Kim', '2x2'));
  const sam = kept.id('Sam');
  kept.change(kept.change(merge(sam, kept.id('Kim'))).undo);
  expect([kept.paste(link('Sam', '7x8')), kept.counts()]).toEqual([['added'], { Sam: 1, Kim: 1 }]);
  kept.change({ type: 'erase', child: sam });
  expect(kept.file()).not.toContain('Sam');
});

test('a child who is moved to a class that once removed a copy of their row is in that class', () => {
  const [old, next] = [listed('Ana'), memoryClass()];
  next.open(old.file());
  next.later(1000);
  next.change({ type: 'remove', child: next.id('Ana'), removed: true });
  next.change({ type: 'copy', moving: true, children: old.record.children, sources: [] });
  expect(enrolled(next.record.children)).toHaveLength(1);
});

describe('the class’s file', () => {
  function corrected() {
    const kept = listed('Zoë', 'Benjamin', 'Cy');
    kept.paste(link('Zoë'), link('Benny', '7x8'), link('Cy', '2x2'));
    const before = kept.file();
    kept.change(merge(kept.id('Benny'), kept.id('Benjamin')));
    kept.change(giveTo({ id: kept.id('Zoë') }, countedFor(kept.id('Cy'), kept.record.sources.values())));
    kept.change({ type: 'rename', child: kept.id('Cy'), name: 'Cyrus' });
    return { kept, before, after: kept.file() };
  }

  test('brings its corrections, in either order and however often', () => {
    const { before, after } = corrected();
    for (const files of [[after], [before, after], [after, before, after, before]]) {
      const other = memoryClass();
      for (const file of files) other.open(`\ufeffHere it is:\n${file}\nThanks`);
      expect(other.counts()).toEqual({ Zoë: 4, Benjamin: 1, Cyrus: 0 });
    }
  });

  test('in parts gives what it gives whole', () => {
    const { kept } = corrected();
    kept.list('Sam');
    kept.paste(link('Samuel', '7x8'));
    kept.change({ type: 'rename', child: kept.id('Samuel'), name: 'Sam' });
    const other = memoryClass();
    for (const part of copyInParts(readClassFile(kept.file()))) other.change({ type: 'copy', ...part });
    expect(other.counts()).toEqual(kept.counts());
  });

  test('from a class that was begun apart joins a listed child, but not one who has another device', () => {
    const other = listed('Benjamin', 'Zoë');
    other.paste(link('Zoë', '3x3', { device: 'b' }));
    const apart = memoryClass();
    apart.paste(link('Benjamin', '7x8'), link('Zoë', '7x8 2x2'));
    for (const _time of [1, 2]) other.open(apart.file());
    expect(other.counts()).toEqual({ Benjamin: 1, Zoë: 1, 'Zoë 2': 2 });
  });

  test('of version 1 still opens', () => {
    const kept = memoryClass();
    kept.open(readFileSync('test/samples/hand-ins-file-1.json', 'utf8'));
    expect(kept.counts()).toEqual({ Zoë: 3, Cy: 0 });
  });

  test('that release 82bc715 wrote opens with its list, its merge and every answer', () => {
    const kept = memoryClass();
    kept.open(readFileSync('test/samples/class-file-82bc715.json', 'utf8'));
    expect(kept.counts()).toEqual({ Ana: 3, Benjamin: 3, Zoë: 0 });
  });

  test('is refused whole if it is cut, damaged or newer', () => {
    const { after } = corrected();
    expect(readClassFile(after.slice(0, -40))).toBe('file-damaged');
    expect(readClassFile(after.replace('"version":2', '"version":3'))).toBe('file-newer');
    const kept = memoryClass();
    expect([kept.open(after.replace('"payload":"', '"payload":"a')).ok, kept.counts()]).toEqual([false, {}]);
  });
});
