import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_LIST_LENGTH, readNames } from '../../src/learning/name-list.ts';

const namesIn = (text, options?) => readNames(text, options).names.map(({ name }) => name);
const CLASS = ['Zoë', 'Sam J', 'Sam K', 'Jean-Baptiste'];

describe('the same class is read from', () => {
  test.each(
    Object.entries({
      'typed lines': 'Zoë\nSam J\n\n  sam k.\nJean-Baptiste\n',
      'one line': 'Zoë, Sam Jones, Sam Kay and Jean-Baptiste Roux.',
      'a row of cells': 'Zoë\tSam Jones\tSam Kay\tJean-Baptiste',
      'whole names': 'Zoë Page\r\nSam Jones\r\nSam de Kay\r\nJean-Baptiste Roux',
      'a numbered document':
        'Year 5 class list\nMrs Hill\n1. Zoë Adams\n2) Sam Jones (new)\n3.\tSam Kay\n10 - Jean-Baptiste Roux\nTotal: 4',
      bullets: '5B\n• Zoë\n- Sam Jones - nut allergy\n* Sam Kay\n\uf0b7\tJean-Baptiste',
      'surname, first': 'Adams, Zoë\nJones, Sam P.\nKay, Sam\nRoux, Jean-Baptiste',
      'numbered surname, first under a heading':
        'Name\n1. Page, Zoë\n2. Jones, Sam\n3. Kay, Sam\n4. Roux, Jean-Baptiste',
      capitals: 'ADAMS Zoë\nJONES Sam\nSam KAY\nJEAN-BAPTISTE ROUX',
      'addresses from mail':
        'Zoë Adams <z@example.org>; Sam Jones <s@example.org>; Sam Kay <k@example.org>; Jean-Baptiste Roux',
      'a spreadsheet': 'Surname\tForename\tDOB\nAdams\tZoë\t1/2/2016\nJones\tSam\t\nKay\tSam\t\nRoux\tJean-Baptiste\t',
      'cells with no headings':
        '1\tZoë Adams\tF\t5B\n2\tSam Jones\tM\t5B\n3\tSam Kay\tM\t5B\n4\tJean-Baptiste Roux\tM\t5B',
      'an export with a title':
        '\ufeffStudents,,\nPrinted 3 May,,\n,,\nStudent ID,Parent Name,Student Name\n1,Jo Adams,"Adams, Zoë"\n2,Al Jones,"Jones, Sam"\n3,,"Kay, Sam"\n4,,"Roux, Jean-Baptiste"\n',
      'preferred names':
        'Legal Surname,Legal Forename,Preferred Forename\nAdams,Zoë,\nJones,Samuel,Sam\nKay,Samira,Sam\nRoux,Jean-Baptiste,',
      'a Spanish export':
        'sep=;\nListado de alumnos\nNº;Primer apellido;Segundo apellido;Nombre\n1;Ruiz;Gil;ZOË\n2;Jiménez;Gil;SAM\n3;Kay;;SAM\n4;Roux;;JEAN-BAPTISTE',
      'a Spanish register':
        'Alumno/a;Unidad\nRuiz Gil, Zoë;5A\nJiménez Gil, Sam;5A\nKay, Sam;5A\nRoux, Jean-Baptiste;5A',
      'surnames first, by the heading': 'Apellidos y nombre\nRuiz Gil Zoë\nJiménez Sam\nKay Sam\nRoux Jean-Baptiste',
    }),
  )('%s', (_, text) => {
    expect(namesIn(text)).toEqual(CLASS);
    expect(readNames(text).fault).toBeUndefined();
  });
});

test('a column of first names keeps a double name, and the teacher can say that a bare list is one', () => {
  expect(namesIn('Nombre,Apellidos\nJosé Luis,García\nJosé,Gil')).toEqual(['José Luis', 'José']);
  expect(readNames('Mary Jane\nBen')).toMatchObject({ order: 'first-last', names: [{ name: 'Mary' }, {}] });
  expect(namesIn('Mary Jane\nBen', { order: 'first-only' })).toEqual(['Mary Jane', 'Ben']);
  expect(namesIn('Li Wei\nKim Ana', { order: 'last-first' })).toEqual(['Wei', 'Ana']);
});

test('names in other scripts, and surnames that look like headings, are names', () => {
  expect(namesIn('李明\nمريم\nD’Arcy\nAJ')).toEqual(['李明', 'مريم', 'D’Arcy', 'AJ']);
  expect(namesIn('Adams, Zoë\nChild, Ben\nPage, Cy')).toEqual(['Zoë', 'Ben', 'Cy']);
});

test('no more of a surname is kept than tells two children apart', () => {
  expect(namesIn('Sam Smith\nSam Stone\nSam Jones\nMina\nMina 2')).toEqual([
    'Sam Sm',
    'Sam St',
    'Sam J',
    'Mina',
    'Mina 2',
  ]);
  expect(readNames('Sam Smith\nSam Smithers')).toMatchObject({
    fault: 'twice',
    names: [{ name: 'Sam S' }, { status: 'twice' }],
  });
});

test('columns with no headings are asked about', () => {
  const text = 'Adams\tZoë\nJones\tSam';
  expect(readNames(text)).toMatchObject({ fault: 'which-column', columns: ['Adams', 'Zoë'], names: [] });
  expect(namesIn(text, { column: 1 })).toEqual(['Zoë', 'Sam']);
});

test('names that differ in their marks are different children, and an apostrophe has one shape', () => {
  expect(readNames('Thúy\nThùy\nमीना\nमोना')).toMatchObject({
    fault: undefined,
    names: [{ name: 'Thúy' }, { name: 'Thùy' }, { name: 'मीना' }, { name: 'मोना' }],
  });
  expect(readNames("D’Arcy\nD'Arcy").fault).toBe('twice');
});

test('lines that were left out are listed', () => {
  expect(readNames('Class 5B\nAna\n=1+1').skipped).toEqual(['Class 5B', '=1+1']);
});

test.each([
  ['too-long', 'Oluwatobiloba-Anuoluwapo-Ade'],
  ['twice', 'Ana\nana'],
  ['only-surnames', 'Surname,Form\nAdams,5B'],
  ['open-quote', 'Name\n"Adams, Zoë\nBen'],
  ['not-text', 'Zo\ufffd'],
  ['too-many', 'Ana\n'.repeat(121)],
  ['too-big', 'a'.repeat(MAX_LIST_LENGTH + 1)],
])('%s is named as the cause', (fault, text) => {
  expect(readNames(text).fault).toBe(fault);
});

test('whatever is pasted, a list that can be saved has short names, all different', () => {
  const piece = fc.constantFrom(
    'Ana',
    'sam',
    'Name',
    'Surname',
    'J',
    '2',
    ' ',
    ',',
    ', ',
    '\t',
    '\n',
    '"',
    '.',
    '(',
    '\u202e',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const { names, fault } = readNames(pieces.join(''));
      if (fault) return;
      for (const { name } of names) expect(name).toMatch(/^\p{L}.{0,23}$/u);
      expect(new Set(names.map(({ name }) => name)).size).toBe(names.length);
    }),
    { seed: 13, numRuns: 2000 },
  );
});

test('a name that looks like a heading loses no line silently', () => {
  expect(readNames('Ana\nStudent\nＢｅｎ ⭐')).toMatchObject({ skipped: ['Ana'], names: [{ name: 'Ben' }] });
});
