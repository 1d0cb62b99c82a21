import { answerTo, type Sum } from './sum.ts';

/** A product as rows of dots in easy bands, or a sum as jumps along a number line. */
export type Picture =
  { kind: 'array'; rows: number; columns: number; parts: Sum[] } | { kind: 'jumps'; start: number; jumps: Sum[] };

export function pictureOf(sum: Sum): Picture {
  switch (sum.op) {
    case 'add':
      return jumpsOf(sum);
    case 'multiply':
      return arrayOf(sum);
  }
}

/** The small sums that lead to the answer, in order. There are none if the picture is a single step. */
export function workingOf(sum: Sum): Sum[] {
  const picture = pictureOf(sum);
  if (picture.kind === 'jumps') return picture.jumps.length > 1 ? picture.jumps : [];
  const [first, second] = picture.parts;
  return first && second ? [first, second, { left: answerTo(first), op: 'add', right: answerTo(second) }] : [];
}

function arrayOf({ left, right }: Sum): Picture {
  // Split whichever factor needs it: an 11 or a 12 first, and never the other side of an easy 1 or 10.
  const turned = left !== 1 && (right === 1 || (left < 11 && right >= 11) || (left <= 5 && right > 5 && right < 10));
  const [rows, columns] = turned ? [right, left] : [left, right];
  const parts = bands(rows).map((band): Sum => {
    return turned ? { left: columns, op: 'multiply', right: band } : { left: band, op: 'multiply', right: columns };
  });
  return { kind: 'array', rows, columns, parts };
}

function bands(rows: number): number[] {
  if (rows <= 2) return [rows];
  const easy = rows > 10 ? 10 : rows > 5 ? 5 : rows === 5 ? 3 : 2;
  return [easy, rows - easy];
}

function jumpsOf({ left, right }: Sum): Picture {
  const start = Math.max(left, right);
  const distance = Math.min(left, right);
  const ones = distance % 10;
  const toNextTen = Math.min(ones, (10 - (start % 10)) % 10);

  let at = start;
  const jumps = [distance - ones, toNextTen, ones - toNextTen]
    .filter((length) => length > 0)
    .map((length): Sum => {
      at += length;
      return { left: at - length, op: 'add', right: length };
    });
  return { kind: 'jumps', start, jumps };
}
