import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewList } from '../../src/learning/name-preview.ts';
import { LIST_LIMITS, readTable } from '../../src/learning/name-table.ts';
import { readWorkbook } from '../../src/learning/name-workbook.ts';
import { sweep } from '../support/sweep.ts';
import { workbook } from '../support/workbook.ts';

const preview = (text, choices?) => previewList(readTable(text), choices);
const kept = (text, choices?) => preview(text, choices).rows.filter(({ leftOut }) => !leftOut);
const namesIn = (text, choices?) => kept(text, choices).map(({ name }) => name);
/** Each row's name, or why it is left out. */
const account = (text, choices?) => preview(text, choices).rows.map(({ name, leftOut }) => leftOut ?? name);
const faultIn = (text, choices?) =>
  preview(text, choices).fault ?? kept(text, choices).find(({ fault }) => fault)?.fault;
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
      'headings with remarks':
        'Family Name (required),Given Name [Required]*\nAdams,Zoë\nJones,Sam\nKay,Sam\nRoux,Jean-Baptiste',
      'a German export': 'Name;Vorname\nAdams;Zoë\nJones;Sam\nKay;Sam\nRoux;Jean-Baptiste',
      'a Spanish export':
        'sep=;\nListado de alumnos\nNº;Primer apellido;Segundo apellido;Nombre\n1;Ruiz;Gil;ZOË\n2;Jiménez;Gil;SAM\n3;Kay;;SAM\n4;Roux;;JEAN-BAPTISTE',
      'a Spanish register':
        'Alumno/a;Unidad\nRuiz Gil, Zoë;5A\nJiménez Gil, Sam;5A\nKay, Sam;5A\nRoux, Jean-Baptiste;5A',
      'surnames first, by the heading': 'Apellidos y nombre\nRuiz Gil Zoë\nJiménez Sam\nKay Sam\nRoux Jean-Baptiste',
    }),
  )('%s', (_, text) => {
    expect(namesIn(text)).toEqual(CLASS);
    expect(faultIn(text)).toBeUndefined();
  });
});

test('a column of first names keeps a double name, and the teacher can say that a bare list is one', () => {
  expect(namesIn('Nombre,Apellidos\nJosé Luis,García\nJosé,Gil')).toEqual(['José Luis', 'José']);
  expect(namesIn('Gil Soto, José Luis\nBen Fox\nRuiz, Ana')).toEqual(['José Luis', 'Ben', 'Ana']);
  expect(namesIn('Mary Jane\nBen')).toEqual(['Mary', 'Ben']);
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
  expect(kept('Sam Smith\nSam Smithers')).toMatchObject([{ name: 'Sam S' }, { fault: 'twice' }]);
  expect(namesIn('Jose Ruiz\nJosé Gil')).toEqual(['Jose R', 'José G']);
});

test.each([
  ['Adams\tZoë\nJones\tSam'],
  ['Name;Imię\nAdams;Zoë\nJones;Sam'],
  ['Surname,Known to us as\nAdams,Zoë\nJones,Sam'],
])('where no heading says which column, the teacher does: %j', (text) => {
  expect(faultIn(text)).toBe('which-column');
  expect(namesIn(text, { column: 1 })).toEqual(['Zoë', 'Sam']);
});

test('commas inside cells do not make the next column a first name', () => {
  expect(faultIn('"Gil, Ana",Herons\n"Fox, Ben",Swifts')).toBe('which-column');
});

test('the teacher can overrule a heading, or say that every cell is a child', () => {
  expect(namesIn('Forename,Called\nSamuel,Sam', { column: 1 })).toEqual(['Sam']);
  expect(account('Ana,Ben\nCy,42', { column: 'every' })).toEqual(['Ana', 'Ben', 'Cy', 'no-name']);
});

test('names that differ in their marks are different children, and an apostrophe has one shape', () => {
  expect(namesIn('Thúy Lê\nThùy Lê\nमीना\nमोना')).toEqual(['Thúy', 'Thùy', 'मीना', 'मोना']);
  expect(faultIn('Thúy Lê\nThùy Lê\nमीना\nमोना')).toBeUndefined();
  expect(faultIn("D’Arcy\nD'Arcy")).toBe('twice');
});

test.each([
  ['titles and sums', 'Class 5B\nAna\n=1+1\nMrs Hill\nPage 1', ['title', 'Ana', 'no-name', 'not-pupil', 'title']],
  ['a name that looks like a heading', 'Ana\nStudent\nＢｅｎ ⭐', ['Ana', 'Student', 'Ben']],
  [
    'a role column',
    'Role,Given name,Family name\nStudent,Ana,Gil\nAide,Jo,Hill\nＳtudent (new),Ben,Fox',
    ['heading', 'Ana', 'not-pupil', 'Ben'],
  ],
  ['roles with no headings', 'student,Ana Gil\nteacher,Jo Hill\nstudent,Ben Fox', ['Ana', 'not-pupil', 'Ben']],
  [
    'a gradebook',
    'Student,Quiz\n  Points Possible,10\n"Gil, Ana",9\n"Student, Test",\n,4',
    ['heading', 'title', 'Ana', 'not-pupil', 'no-name'],
  ],
  [
    'a row for each parent',
    'Pupil ID,Surname,Forename,Contact type\n1,Gil,Ana,Parent\n1,Gil,Ana,Guardian\n2,Fox,Ben,Parent',
    ['heading', 'Ana', 'repeat', 'Ben'],
  ],
  ['headings on each page', '5B,\nName,Age\nAna,9\nName,Age\nBen,9', ['title', 'heading', 'Ana', 'heading', 'Ben']],
  ['two rows of headings', 'Who,Marks\nPupil,Quiz\nAna Gil,9', ['title', 'heading', 'Ana']],
  ['signs in names', 'ミオ・サトウ\nצ׳רלי\nDevi d/o Kumar\nPage Fox', ['ミオ', 'צ׳רלי', 'Devi', 'Page']],
  ['particles in capitals', 'DE LA CRUZ Ana\nVU Lan\nVAN DAM Cy\nAJ Fox', ['Ana', 'Lan', 'Cy', 'AJ']],
  ['stray quotation marks', '"Al" Fox\nAna Gil\nBen Lee\nEdward "Ted"\nCy Roux', ['Al', 'Ana', 'Ben', 'Edward', 'Cy']],
  ['an open quotation', 'Name,Age\n"Ana Gil,9\n"Fox, Ben",9\nCy,9', ['heading', 'Ana', 'Ben', 'Cy']],
  ['a note of two lines', 'Forename,Note\nAna,"Sits near\nthe front"\nBen,', ['heading', 'Ana', 'Ben']],
])('every row is accounted for: %s', (_, text, rows) => {
  expect(account(text)).toEqual(rows);
});

test('two surnames come first by the heading, or by the teacher’s word', () => {
  const rows = 'GIL DE LA VEGA ANA SOFIA\nRUIZ SOTO LEO';
  expect(namesIn(`Apellidos y nombres\n${rows}`)).toEqual(['Ana Sofia', 'Leo']);
  expect(namesIn(rows, { order: 'two-last-first' })).toEqual(['Ana Sofia', 'Leo']);
});

test('two children of one name are not taken for one when their ids differ', () => {
  expect(kept('ID,Name\n1,Ana Gil\n2,Ana Gil')).toMatchObject([{ fault: undefined }, { fault: 'twice' }]);
});

test('a tick and a correction stay with their row when others are typed above it', () => {
  const text = 'Mrs Hill\nAna Gil\nBen Fox';
  const [hill, ana, ben] = preview(text).rows.map(({ key }) => key);
  const rows = { [hill]: { isKept: true, name: 'Jo' }, [ana]: { name: 'Anita' }, [ben]: { isKept: false } };
  expect(account(`Cy\n${text}`, { rows })).toEqual(['Cy', 'Jo', 'Anita', 'unticked']);
  expect(faultIn(text, { rows: { [ana]: { name: 'ben ' } } })).toBe('twice');
  expect(faultIn(text, { rows: { [ana]: { name: ' ' } } })).toBe('empty');
});

test('only a name that lost a letter is marked', () => {
  const text = 'Forename,Surname,Note\nAna,Mu\ufffdoz,Dad\ufffds\nRen\ufffd,Gil,\n?ukasz,Nowak,';
  expect(kept(text).map(({ fault }) => fault)).toEqual([undefined, 'unreadable', 'unreadable']);
});

test.each([
  ['too-long', 'Oluwatobiloba-Anuoluwapo-Ade'],
  ['twice', 'Ana\nana'],
  ['not-text', Buffer.from('Ana\nBen', 'utf16le').toString()],
  ['too-big', 'a'.repeat(LIST_LIMITS.characters + 1)],
  ['too-big', 'Ana\n'.repeat(LIST_LIMITS.rows + 1)],
  ['too-big', 'Ana,'.repeat(LIST_LIMITS.columns + 1)],
  ['too-big', 'Ana and '.repeat(LIST_LIMITS.rows + 2)],
])('%s is named as the cause', (fault, text) => {
  expect(faultIn(text)).toBe(fault);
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
      if (faultIn(pieces.join(''))) return;
      const names = kept(pieces.join(''));
      for (const { name } of names) expect(name).toMatch(/^\p{L}.{0,23}$/u);
      expect(new Set(names.map(({ name }) => name)).size).toBe(names.length);
    }),
    { seed: 13, numRuns: sweep(500, 2000) },
  );
});

test('no line of a plain list goes missing, wherever its quotation marks fall', () => {
  const line = fc.array(fc.constantFrom('Ana', 'Name', 'student', '"', ' ', '5'), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      const text = lines.map((pieces) => `${pieces.join('')}x`).join('\n');
      expect(preview(text).rows).toHaveLength(lines.length);
    }),
    { seed: 13, numRuns: 500 },
  );
});

test('a child with a row for each parent is one child, however each row was typed', () => {
  const rows = ['Pupil,Parent', 'Zoë Gil,Al', 'ZOË GIL,Bo', 'Zoe\u0308 Gil.,Cy', 'Zoé Gil,Di'];
  expect(account(rows.join('\n'))).toEqual(['heading', 'Zoë', 'repeat', 'repeat', 'Zoé']);
});

describe('a workbook', () => {
  test('gives each sheet that holds anything', async () => {
    const sheets = await readWorkbook(workbook({ Blank: [], '5A': [['Name'], ['Gil, Zoë']], '5B': [['Ben "B"']] }));
    expect(sheets.map(({ name, text }) => [name, namesIn(text)])).toEqual([
      ['5A', ['Zoë']],
      ['5B', ['Ben B']],
    ]);
  });

  test('offers a sheet with a heading of names before a sheet of notes', async () => {
    const sheets = await readWorkbook(workbook({ Notes: [['Exported Friday']], '5A': [['First name'], ['Zoë']] }));
    expect(sheets.map(({ name }) => name)).toEqual(['5A', 'Notes']);
  });

  test('is refused if it is cut short, or unpacks to too much', async () => {
    expect(await readWorkbook(workbook({ A: [['Ana']] }).subarray(0, 300))).toBe('not-workbook');
    expect(await readWorkbook(workbook({ A: [['a'.repeat(21e6)]] }))).toBe('too-big');
  });
});
