import { answerTo } from '../../src/arithmetic/sum.ts';
import { handInLink } from '../../src/classroom/homework/hand-in.ts';
import { defaultHomework } from '../../src/classroom/homework/homework.ts';

export const SITE = 'https://school.example/one-hundred/';
export const MONDAY = Date.UTC(2026, 9, 5, 16);
export const HOMEWORK = { ...defaultHomework(Math.floor(MONDAY / 864e5)), title: 'Sevens' };

const shortId = (text) =>
  [...text]
    .reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)) >>> 0, 7)
    .toString(16)
    .padStart(8, '0');

/** `'7x8=54,56 9+4=13'` is two questions, the first of them tried twice. */
function attempts(written, at = MONDAY) {
  return written
    .split(' ')
    .filter(Boolean)
    .flatMap((question, place) => {
      const [, left, sign, right, answers] = /(\d+)([x+])(\d+)=?(.*)/.exec(question);
      const sum = { left: Number(left), op: sign === 'x' ? 'multiply' : 'add', right: Number(right) };
      return (answers || `${answerTo(sum)}`).split(',').map((typed, index) => ({
        id: `a${place}-${index}`,
        player: 'child',
        question: `q${place}`,
        sum,
        typed,
        answer: Number(typed),
        help: 'none',
        hints: 0,
        at: at + place * 10_000 + index,
      }));
    });
}

/** A child's work. It is the same piece of work for the same name, `device` and homework. */
export function work(name, written = '7x8=54,56 6x7', { device = '', homework = HOMEWORK, at, ...rest } = {}) {
  return {
    name,
    work: shortId(name + device + homework.setOn),
    sender: shortId(name + device),
    animal: 'owl',
    homework,
    done: { rounds: homework.rounds, facts: homework.facts, puzzle: true },
    attempts: attempts(written, at),
    ...rest,
  };
}

export const link = (...details) => handInLink(SITE, work(...details));
