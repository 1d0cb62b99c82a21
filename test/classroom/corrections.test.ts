import '../support/no-browser.ts';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { giveTo, merge, setDeleted } from '../../src/classroom/class.ts';
import { writeCsv } from '../../src/learning/csv.ts';
import { labelOf } from '../../src/learning/names.ts';
import { reportOnChild, reportOnClass } from '../../src/learning/report.ts';
import { reported } from '../../src/learning/roster.ts';
import { newToken } from '../../src/protocol/codes.ts';
import { ANSWERS_PATH, REPORT_PATH, SOURCES_PATH } from '../../src/protocol/records.ts';
import { messagesReady } from '../../src/web/messages/catalogue.ts';
import { screenRow, writeScore } from '../../src/web/teacher/report/scores.ts';
import { answerRows, childRows } from '../../src/web/teacher/report/spreadsheets.ts';
import { t } from '../../src/web/teacher/report/words.ts';
import { memoryClass } from '../support/class.ts';
import { asTeacher, attemptAt, openClass } from '../support/client.ts';
import { HOMEWORK, link } from '../support/homework.ts';
import { OK, ownServer, sharedPostgres, sharedServer } from '../support/online.ts';
import { sweep } from '../support/sweep.ts';

await messagesReady();

const server = sharedServer({ args: ['--limit', 'messages=1000000'] });
const postgres = sharedPostgres('corrections on PostgreSQL');
const NAMES = ['Sam B', 'Sam T', 'Ana'];

async function inBrowser() {
  const kept = memoryClass();
  const children = () => reported(kept.record.children);
  return {
    ...kept,
    children,
    sources: async () => [...kept.record.sources.values()],
    report: async () => reportOnClass(children().map((child) => reportOnChild(child, kept.answersOf(child.player.id)))),
    answers: async () => children().flatMap(({ player }) => kept.answersOf(player.id)),
  };
}

async function onServer(url) {
  const teacher = await openClass(url);
  const get = async (path) => (await asTeacher(url, path, teacher.token)).json();
  return {
    change: teacher.change,
    list: teacher.list,
    children: () => teacher.view.pupils,
    sources: async () => (await get(SOURCES_PATH)).sources,
    report: () => get(REPORT_PATH),
    answers: async () => (await get(ANSWERS_PATH)).answers,
    async signIn(card, token) {
      expect(await teacher.send('sign-in', { code: teacher.code, token, card })).toMatchObject(OK);
      return teacher.view.pupils.find((pupil) => pupil.card === card).source;
    },
    work: (token, attempts) => teacher.send('work', { code: teacher.code, token, attempts, sentAt: 0 }),
  };
}

/** Does each step to the class, and to a plain list of its sources. Every wrong answer is typed once, and so names its attempt. */
async function carryOut(kept, steps, done) {
  await kept.list(...NAMES);
  let sources = [];
  const undos = [];
  let made = 1000;
  const pick = (list, index) => list[index % list.length];

  async function correct(move, change) {
    const before = sources.map(({ id, child, deleted }) => ({ id, child, deleted }));
    const { ok, undo } = await kept.change(move);
    expect(ok).toBe(true);
    sources.forEach(change);
    undos.push({
      undo,
      moved: before.filter(
        ({ child, deleted }, index) => child !== sources[index].child || deleted !== sources[index].deleted,
      ),
      move,
    });
  }

  for (const [type, a, b] of steps) {
    const [child, other] = [pick(kept.children(), a), pick(kept.children(), b)];
    const to = child.player.id;
    const source = pick(sources, b);
    const token = source?.token;
    if (type === 'hand-in') {
      const typed = [`${made++}`, `${made++}`];
      const homework = { ...HOMEWORK, setOn: HOMEWORK.setOn + (made % 50), title: `${made}` };
      const sent = link(pick(['Sam', 'Sam B', 'Ana', 'Kit'], a), `7x8=${typed} 2x2`, {
        device: `${b % 2}`,
        homework,
        work: `w${made}`,
      });
      await kept.change({ type: 'hand-ins', payloads: [sent.split('/').at(-1), sent.split('/').at(-1)] });
      const { id, child } = (await kept.sources()).find(({ id }) => id.endsWith(`w${made}`));
      sources.push({ id, child, deleted: false, typed: [...typed, '4'] });
    } else if (type === 'sign-in' && kept.signIn) {
      const token = newToken();
      sources.push({ id: await kept.signIn(child.card, token), token, child: to, deleted: false, typed: [] });
    } else if (type === 'answer' && token) {
      const attempt = attemptAt(pick(['7 × 8', '56 + 27'], a), `${made++}`);
      for (const _time of [1, 2]) expect(await kept.work(token, [attempt])).toEqual(OK);
      source.typed.push(attempt.typed);
    } else if (type === 'not me' && token && !source.deleted) {
      await kept.signIn(child.card, token);
      source.child = to;
    } else if (type === 'merge' && child !== other) {
      await correct(
        merge(other.player.id, to),
        (each) => each.child === other.player.id && Object.assign(each, { child: to }),
      );
    } else if ((type === 'move' || type === 'split') && source) {
      const target = type === 'move' ? { id: to } : { id: `new${made++}`, name: 'Sam' };
      await correct(
        giveTo(target, [source.id]),
        (each) => each === source && Object.assign(each, { child: target.id, deleted: false }),
      );
    } else if (type === 'delete' && source) {
      await correct(setDeleted([source], true), (each) => each === source && Object.assign(each, { deleted: true }));
    } else if (type === 'undo' && undos.length > 0) {
      const { undo, moved, move } = undos.pop();
      expect(await kept.change(undo)).toMatchObject(OK);
      sources = sources.map((each) =>
        Object.assign(
          each,
          moved.find(({ id }) => id === each.id),
        ),
      );
      // A row that is taken back gives whatever has come to it since to the child it was split from.
      const split = move.children.find(({ name }) => name);
      for (const each of sources)
        if (each.child === split?.id) each.child = moved[0].child ?? (each.token ? each.child : null);
    } else continue;
    done.add(type);
  }
  return sources;
}

async function expectAgreement(kept, sources) {
  const [report, answers] = [await kept.report(), await kept.answers()];
  const table = (rows) => Papa.parse(writeCsv(rows, ','), { header: true, skipEmptyLines: true }).data;
  const [children, lines] = [table(childRows(report)), table(answerRows(answers, report))];
  const counted = sources.filter(({ child, deleted }) => child && !deleted);
  expect(answers).toHaveLength(counted.flatMap(({ typed }) => typed).length);

  for (const row of report.children) {
    const expected = counted.flatMap(({ child, typed }) => (child === row.player.id ? typed : [])).sort();
    const isTheirs = (line) => line[t('child')] === labelOf(row.player);
    const theirs = lines.filter(isTheirs);
    expect(theirs.map((line) => line[t('csv.typed')]).sort()).toEqual(expected);
    for (const op of ['multiply', 'add']) {
      const firsts = theirs.filter((line) => line[t('csv.operation')] === t(op) && line[t('csv.try')] === '1');
      const score = {
        tried: firsts.length,
        rightFirstTime: firsts.filter((line) => line[t('rightFirstTime')] === '1').length,
      };
      expect(children.find(isTheirs)).toMatchObject({
        [`${t(op)}: ${t('tried')}`]: `${score.tried}`,
        [`${t(op)}: ${t('rightFirstTime')}`]: `${score.rightFirstTime}`,
      });
      expect(screenRow(row).map(({ text }) => text)).toContain(writeScore(score));
    }
  }
}

const TEACHERS = ['hand-in', 'merge', 'move', 'split', 'delete', 'undo'];
const PUPILS = ['sign-in', 'answer', 'not me'];

test.each([
  ['a browser’s class', inBrowser, TEACHERS, sweep(20, 60)],
  ['a server’s class', () => onServer(server.url), [...TEACHERS, ...PUPILS], sweep(4, 12)],
  ...(postgres
    ? [
        [
          'a class on PostgreSQL',
          async () =>
            onServer(
              (
                await ownServer({
                  args: ['--database-url', await postgres.newDatabase(), '--limit', 'messages=1000000'],
                })
              ).url,
            ),
          [...TEACHERS, ...PUPILS],
          2,
        ],
      ]
    : []),
])(
  'in %s, each child has just the attempts of their sources, on the screen and in both files',
  async (_, open, types, numRuns) => {
    const step = fc.noBias(
      fc.tuple(fc.constantFrom(...types, 'hand-in', 'undo', 'answer', 'answer'), fc.nat(99), fc.nat(99)),
    );
    const done = new Set();
    const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
      const kept = await open();
      await expectAgreement(kept, await carryOut(kept, steps, done));
    });
    await fc.assert(property, { numRuns, endOnFailure: true });
    expect([...done].sort()).toEqual([...types].sort());
  },
);
