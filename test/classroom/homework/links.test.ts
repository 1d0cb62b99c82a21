import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { AttemptSchema, firstAttempts, HELP_SHOWN } from '../../../src/arithmetic/attempt.ts';
import { FACTS, factKey, isInTables, TABLES } from '../../../src/arithmetic/facts.ts';
import { answerTo } from '../../../src/arithmetic/sum.ts';
import {
  attemptsOfHandIn,
  findHandIns,
  handInLink,
  MAX_LINK_LENGTH,
  sourceOf,
} from '../../../src/classroom/homework/hand-in.ts';
import {
  defaultHomework,
  FACT_COUNTS,
  factsToAsk,
  findHomework,
  HomeworkSchema,
  minutesFor,
  packHomework,
} from '../../../src/classroom/homework/homework.ts';
import { MAX_UNPACKED_BYTES, pack, unpack } from '../../../src/classroom/homework/payload.ts';
import { readSlipCode, writeSlipCode } from '../../../src/classroom/homework/slip-code.ts';
import { readingsWithBrackets } from '../../../src/rules/readings.ts';
import { HOMEWORK, link, MONDAY, SITE, work } from '../../support/homework.ts';
import { FILTERS, wrapped } from '../../support/mail.ts';
import { sum } from '../../support/round.ts';

const names = (text) => findHandIns(text).handIns.map(({ name }) => name);

describe('a homework link', () => {
  const homework = { ...HOMEWORK, title: 'Señor Díaz’s 7s 🐸', tables: [7, 8], chosen: ['7x8', '56+27'] };
  const address = `${SITE}#/homework/${packHomework(homework)}`;

  test('carries all that the teacher chose, through a wrapped and quoted mail', () => {
    expect(findHomework(`> Tonight: ${wrapped(address, 60, '\r\n> ')}. Thanks`)).toEqual({ ok: true, homework });
  });

  test('is refused when cut short, and is not looked for in other links', () => {
    expect(findHomework(address.slice(0, -1))).toMatchObject({ ok: false, fault: 'damaged' });
    expect(findHomework(link('Ana'))).toBeUndefined();
  });

  test('never turns a division or a subtraction round, though it must ask them again', () => {
    const chosen = ['56/7', '83-27'];
    const asked = factsToAsk({ ...HOMEWORK, facts: 24, chosen }, {}, 0, [7]).filter(({ op }) => op !== 'multiply');
    expect(asked.map(factKey)).toEqual([...chosen, ...chosen]);
  });

  test('is about ten minutes by default', () => {
    expect(minutesFor(defaultHomework(0))).toBe(10);
  });

  test('asks as many facts as it says: the teacher’s first, then the child’s own within the tables', () => {
    for (const facts of FACT_COUNTS.slice(1)) {
      for (const tables of [[7], [2, 5], []]) {
        const [first, ...rest] = factsToAsk({ ...HOMEWORK, facts, chosen: ['7x8'] }, {}, 0, tables);
        expect(first).toEqual({ left: 7, op: 'multiply', right: 8 });
        expect(rest).toHaveLength(facts - 1);
        expect(rest.filter(({ left, right }) => left === 1 || right === 1)).toEqual([]);
        expect(rest.filter((fact) => !isInTables(fact, tables) && answerTo(fact) !== 56)).toEqual([]);
      }
    }
  });
});

const sums = fc.oneof(
  fc.constantFrom(...FACTS),
  fc.constantFrom(
    ...['83 − 27', '47 × 6', '1.0 + 0.5', '0.7 × 8', '1000 − 640'].map(sum),
    ...readingsWithBrackets(['9H', '3S', '6D']).map(({ value, ...step }) => step),
  ),
  fc.record({ left: fc.nat(100), op: fc.constant('add'), right: fc.nat(121) }),
);
const tries = (typed) => fc.record({ typed, help: fc.constantFrom(...HELP_SHOWN), hints: fc.nat(9) });
const asked = (typed, most) =>
  fc
    .array(fc.tuple(sums, fc.array(tries(fc.option(typed)), { minLength: 1, maxLength: 4 }), fc.nat(9e6)), {
      maxLength: most,
      size: 'max',
    })
    .map((questions) =>
      questions.flatMap(([sum, made, time], place) =>
        made.map(({ typed, ...rest }, index) => {
          const written = typed ?? `${answerTo(sum)}`;
          const [id, question] = [`${place}-${index}`, `${place}`];
          return { ...rest, id, question, player: 'p', sum, typed: written, answer: +written, at: MONDAY + time };
        }),
      ),
    );
const essence = ({ sum, answer, help, hints }) => ({ sum, answer, help, hints });

describe('a slip’s code', () => {
  const homework = { ...HOMEWORK, class: 'HKR4729', tables: [7, 8], chosen: ['7x8', '56+27'] };

  test('is the same homework as its link, to the letter', () => {
    const linkable = fc.record({
      left: fc.integer({ min: 1, max: 999 }),
      op: fc.constant('add'),
      right: fc.integer({ min: 1, max: 999 }),
    });
    const any = fc.record({
      title: fc.oneof(fc.string({ unit: 'binary', maxLength: 20 }), fc.stringMatching(/^[0-9a-f]{0,40}$/)),
      setOn: fc.nat(100_000),
      rounds: fc.constantFrom(...HomeworkSchema.entries.rounds.options),
      facts: fc.constantFrom(...FACT_COUNTS),
      puzzle: fc.constantFrom(...HomeworkSchema.entries.puzzle.options),
      class: fc.option(fc.stringMatching(/^([\w-]{1,64}|[0-9a-f]{32})$/), { nil: undefined }),
      tables: fc.subarray([...TABLES]),
      chosen: fc.array(fc.oneof(fc.constantFrom(...FACTS, sum('999 − 998')), linkable).map(factKey), { maxLength: 24 }),
    });
    fc.assert(
      fc.property(any, (set) => {
        const linked = findHomework(`#/homework/${packHomework(set)}`).homework;
        expect(JSON.stringify(readSlipCode(writeSlipCode(set)))).toBe(JSON.stringify(linked));
      }),
    );
  });

  test('that has been printed goes on opening, in any case and with O for 0', () => {
    const printed = 'EX69 Z0A5 2HMM 49V7 QAV7 V4JJ 2PQC 4Q0X 24JQ R7XC WVCY';
    expect(readSlipCode(printed)).toEqual(homework);
    expect(readSlipCode(printed.toLowerCase().replace(/ /g, '-').replace(/0/g, 'o').replace(/1/g, 'l'))).toEqual(
      homework,
    );
  });

  test('with a character wrong, missing or swapped is refused', () => {
    const code = writeSlipCode(homework).replace(/ /g, '');
    for (let at = 0; at < code.length - 1; at++) {
      const [before, one, next, after] = [code.slice(0, at), code[at], code[at + 1], code.slice(at + 2)];
      const slips = [one === 'A' ? `B${next}` : `A${next}`, next, ...(one === next ? [] : [next + one])];
      for (const slip of slips) expect(readSlipCode(before + slip + after)).toBe('mistyped');
    }
    expect(readSlipCode('Do your homework')).toBeUndefined();
  });

  test('is at most 40 characters for the usual homework', () => {
    const usual = { ...defaultHomework(HOMEWORK.setOn), class: 'f'.repeat(32) };
    expect(writeSlipCode(usual).replace(/ /g, '').length).toBeLessThanOrEqual(40);
  });
});

describe('a hand-in link', () => {
  test('brings back every try', () => {
    fc.assert(
      fc.property(asked(fc.nat(130).map(String), 40), (attempts) => {
        const [handIn] = findHandIns(link('Zoë', '', { attempts })).handIns;
        expect(handIn).toMatchObject({ name: 'Zoë', leftOut: 0, homework: { title: 'Sevens' } });
        expect(v.parse(v.array(AttemptSchema), handIn.attempts).map(essence)).toEqual(attempts.map(essence));
        expect(firstAttempts(handIn.attempts)).toHaveLength(firstAttempts(attempts).length);
      }),
    );
  });

  test('is at most 2,000 characters whatever the child did, and gives up second tries before first ones', () => {
    const long = fc.bigInt({ min: 0n, max: 10n ** 24n - 1n }).map(String);
    const text = (length) => fc.string({ unit: 'binary', minLength: length, maxLength: length });
    fc.assert(
      fc.property(asked(long, 400), text(24), text(20), fc.nat(1500), (attempts, name, title, folder) => {
        const homework = { ...HOMEWORK, title };
        const made = handInLink(SITE + 'x'.repeat(folder), { ...work('', '', { attempts, homework }), name });
        expect(made.length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
        const [handIn] = findHandIns(made).handIns;
        expect(handIn.attempts.length + handIn.leftOut).toBe(attempts.length);
        const [firsts, kept] = [firstAttempts(attempts), firstAttempts(handIn.attempts)];
        expect(kept.map(essence)).toEqual(firsts.slice(0, handIn.attempts.length).map(essence));
      }),
      { numRuns: 40 },
    );
  });

  test('carries the time of each first try, and gives up times before any work', () => {
    const timed = (count) =>
      work(
        'Ana',
        Array.from({ length: count }, (_, at) => `${(at * 37) % 97}+${(at * at) % 89}`).join(' '),
      ).attempts.map((attempt, at) => ({ ...attempt, seconds: (at * at * at) % 59 || undefined }));
    const kinds = new Set();
    for (let count = 10; count < 500; count += 10) {
      const attempts = timed(count);
      const [handIn] = findHandIns(link('Ana', '', { attempts })).handIns;
      const times = handIn.attempts.map(({ seconds }) => seconds);
      if (times.some(Boolean)) expect(times).toEqual(attempts.map(({ seconds }) => seconds));
      kinds.add(`${times.some(Boolean) ? 'timed' : 'untimed'} ${handIn.leftOut ? 'cut' : 'whole'}`);
    }
    expect([...kinds]).toEqual(['timed whole', 'untimed whole', 'untimed cut']);
  });

  test('holds a child who taps the same wrong answer thousands of times', () => {
    const [handIn] = findHandIns(link('Ana', `7x8=${Array(5000).fill(1)} 6x7`)).handIns;
    expect(firstAttempts(handIn.attempts)).toHaveLength(2);
    expect(handIn.attempts.length + handIn.leftOut).toBe(5001);
  });

  test('dates work by the day that it was set, if the child’s clock is years out', () => {
    const dayAt = (at) => Math.floor(findHandIns(link('Ana', '7x8', { at })).handIns[0].attempts[0].at / 864e5);
    const days = [0, MONDAY + 3 * 864e5, MONDAY + 900 * 864e5].map((at) => dayAt(at) - HOMEWORK.setOn);
    expect(days).toEqual([0, 3, 0]);
  });

  test('dates work by that day too, if the child’s clock is weeks fast when it arrives', () => {
    const daysOf = (ahead) => {
      const [handIn] = findHandIns(link('Ana', '7x8=54,56', { at: MONDAY + ahead * 864e5 })).handIns;
      const attempts = attemptsOfHandIn(handIn, sourceOf(handIn, MONDAY + 4 * 864e5));
      return attempts.map(({ at }) => Math.floor(at / 864e5) - HOMEWORK.setOn);
    };
    expect([daysOf(3), daysOf(30)]).toEqual([
      [3, 3],
      [0, 0],
    ]);
  });

  test('gives an attempt the same id in a later hand-in', () => {
    const ids = (written) => findHandIns(link('Ana', written)).handIns[0].attempts.map(({ id }) => id);
    expect(ids('7x8=54,56 6x7=41,42 9x9')).toEqual(expect.arrayContaining(ids('7x8=54,56 6x7=41')));
  });
});

test('links that were made in version 1 still open', () => {
  const sample = readFileSync('test/samples/homework-links-1.txt', 'utf8');
  expect(findHomework(sample).homework).toEqual({ ...HOMEWORK, tables: [7], chosen: ['7x8'] });
  const [handIn] = findHandIns(sample).handIns;
  expect(handIn.name).toBe('Zoë');
  expect(handIn.attempts.map(essence)).toEqual(work('Zoë', '7x8=54,56 56+27').attempts.map(essence));
});

describe('finding links', () => {
  const children = ['Ana', 'Zoë', '李明', 'Jean-Baptiste'];
  const links = children.map((name) => link(name));

  test('among any words, wrapped at any width and quoted in any way', () => {
    const breaks = fc.constantFrom(
      '\n',
      '\r\n',
      '\n> ',
      '\r\n>> ',
      '> ',
      '\n| ',
      '=\r\n',
      ' ',
      '\u200b',
      '<wbr>',
      '<br>&gt; ',
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 120 }), breaks, fc.string(), (width, between, words) => {
        const paste = links.map((each) => wrapped(each, width, between)).join(`${words} `);
        expect(findHandIns(paste).refused).toEqual([]);
        expect(names(paste)).toEqual(children);
      }),
    );
  });

  test.each([
    ['in capitals', (each) => each.toUpperCase()],
    ['by a link scanner', (each) => `https://scan.example/?url=${encodeURIComponent(each)}&data=05`],
    ['by two link scanners', (each) => encodeURIComponent(encodeURIComponent(each))],
    ['with its line ends escaped', (each) => wrapped(each, 70, '%0D%0A')],
    ['as Markdown', (each) => `[${each.slice(0, 70)}…](${each})`],
    ['without its address', (each) => each.replace(SITE, '')],
  ])('%s', (_, change) => {
    expect(findHandIns(links.map(change).join(','))).toEqual(findHandIns(links.join(' ')));
  });

  test.each(['Safe Links', 'a Google redirect', 'Proofpoint v2', 'Proofpoint v3'])(
    'through %s, and then wrapped and quoted at any width',
    (filter) => {
      for (let width = 1; width <= 80; width++) {
        const paste = links.map((each) => wrapped(FILTERS[filter](each), width, '\r\n> ')).join('\n');
        expect(findHandIns(paste), `${width}`).toEqual(findHandIns(links.join(' ')));
      }
    },
  );

  test('whatever a filter has put in place of the #', () => {
    expect(names(links.map((each) => each.replace('#', '~hash~')).join(' '))).toEqual(children);
  });

  test.each([
    ['/hand-in', 'address-bar'],
    ['/facts', 'address-bar'],
    ['', 'homework-link'],
  ])('the address of a homework%s among good links is mentioned, once', (place, fault) => {
    const address = `${SITE}#/homework/${packHomework(HOMEWORK)}${place}`;
    const paste = [links[0], address, links[1], FILTERS['Safe Links'](address)].join('\n');
    expect(findHandIns(paste).refused).toEqual([{ fault, label: '' }]);
    expect(names(paste)).toEqual(['Ana', 'Zoë']);
  });

  test('talk of homework is not taken for a link', () => {
    const talk = 'Hand-in time! #homework #hand-in https://class.example/homework/monday/hand-in/ana';
    expect(findHandIns(talk)).toEqual({ handIns: [], refused: [] });
  });

  test('a link that is cut or altered is refused by name, and spoils no other', () => {
    const [ana, zoe, li] = links;
    const afterName = zoe.indexOf('hand-in/') + 8 + 24;
    for (let at = afterName; at < zoe.length; at++) {
      const altered = zoe.slice(0, at) + (zoe[at] === 'a' ? 'b' : 'a') + zoe.slice(at + 1);
      for (const bad of [zoe.slice(0, at), altered]) {
        const paste = `${ana}\n${bad}\n${li}`;
        expect(findHandIns(paste).refused).toEqual([{ fault: 'damaged', label: 'Zoë' }]);
        expect(names(paste)).toEqual(['Ana', '李明']);
      }
    }
  });

  test('so is one that is damaged before the end of its name', () => {
    const start = links[0].indexOf('hand-in/') + 8;
    for (let at = start; at < start + 24; at++) {
      for (const rest of ['', (links[0][at] === 'a' ? 'b' : 'a') + links[0].slice(at + 1)]) {
        expect(findHandIns(links[0].slice(0, at) + rest)).toMatchObject({
          handIns: [],
          refused: [{ fault: 'damaged' }],
        });
      }
    }
  });

  test('a later release’s link is told from a damaged one', () => {
    const { refused } = findHandIns(`#/hand-in/${pack(3, { label: 'Ana', data: {} })}`);
    expect(refused).toEqual([{ fault: 'newer', label: 'Ana' }]);
  });

  test('unpacking stops at its limit', () => {
    const ofBytes = (length) => unpack(pack(1, { label: '', data: 'x'.repeat(length - 2) }), 1, v.string()).ok;
    expect([MAX_UNPACKED_BYTES, MAX_UNPACKED_BYTES + 1, 900_000].map(ofBytes)).toEqual([true, false, false]);
  });
});

test.each(['7 ÷ 0', '7 ÷ 2', '2 − 9'])('a hand-in that holds %s is refused', (asked) => {
  const attempts = [{ question: 'q', sum: sum(asked), typed: '1', answer: 1, help: 'none', hints: 0, at: MONDAY }];
  expect(findHandIns(link('Ana', '', { attempts }))).toEqual({
    handIns: [],
    refused: [{ fault: 'damaged', label: 'Ana' }],
  });
});
