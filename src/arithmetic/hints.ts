import { type Operation, operate } from '../rules/operations.ts';
import { type Sum, stepIn } from './sum.ts';

export type Picture =
  /** Rows of dots in two easy bands. With `takeAway`, the first band is too many, and the second comes off it. */
  | { kind: 'array'; rows: number; columns: number; parts: Sum[]; takeAway: boolean }
  /** Along a number line, on or back. */
  | { kind: 'jumps'; start: number; jumps: Sum[] }
  /** An array of which only the rows and the whole are known. */
  | { kind: 'side-missing'; rows: number; whole: number }
  /** A rectangle, split into tens and ones. */
  | { kind: 'area'; height: number; widths: number[]; parts: Sum[] }
  /** Strips of ten tenths, filled a group at a time. `whole` is the same sum without its points. */
  | { kind: 'tenths'; groups: number[]; whole: Sum };

/** Whether a child can be expected to know a product. */
export type Knows = (fact: Sum) => boolean;

/** The tables that are learned first. */
export const isEarlyFact: Knows = ({ left, right }) => [1, 2, 5, 10].some((table) => table === left || table === right);

const LARGEST_TABLE = 12;

const PICTURES: Record<Operation, (sum: Sum, knows: Knows) => Picture> = {
  add: ({ left, right }) => jumpsFrom(Math.max(left, right), 'add', Math.min(left, right)),
  subtract: ({ left, right }) => jumpsFrom(left, 'subtract', right),
  multiply: (sum, knows) => (Math.max(sum.left, sum.right) > LARGEST_TABLE ? areaOf(sum) : arrayOf(sum, knows)),
  divide: ({ left, right }) => ({ kind: 'side-missing', rows: right, whole: left }),
  'add-tenths': ({ left, right }) => ({ kind: 'tenths', groups: [left, right], whole: { left, op: 'add', right } }),
  'multiply-tenths': ({ left, right }) => ({
    kind: 'tenths',
    groups: Array(right).fill(left),
    whole: times(left, right),
  }),
};

export function pictureOf(sum: Sum, knows = isEarlyFact): Picture {
  return PICTURES[sum.op](stepIn(sum), knows);
}

/** The small sums that lead to the answer, in order. There are none if the picture is a single step. */
export function workingOf(sum: Sum, knows = isEarlyFact): Sum[] {
  const picture = pictureOf(sum, knows);
  switch (picture.kind) {
    case 'jumps':
      return picture.jumps.length > 1 ? picture.jumps : [];
    case 'side-missing':
      return [times(picture.rows, operate(sum))];
    case 'tenths':
      return [picture.whole];
    default: {
      const [first, second] = picture.parts;
      const op = picture.kind === 'array' && picture.takeAway ? 'subtract' : 'add';
      return first && second ? [first, second, { left: operate(first), op, right: operate(second) }] : [];
    }
  }
}

function times(left: number, right: number): Sum {
  return { left, op: 'multiply', right };
}

/** Of the ways to split either factor in two, the one that leans least on what the child does not know. */
function arrayOf({ left, right }: Sum, knows: Knows): Picture {
  const sides = [
    { rows: left, columns: right, band: (rows: number) => times(rows, right) },
    { rows: right, columns: left, band: (rows: number) => times(left, rows) },
  ];
  // Tens are counted, and a double is two rows.
  const plain = sides.find(({ rows }) => rows <= 2) ?? sides.find(({ columns }) => columns === 10);
  if (plain)
    return {
      kind: 'array',
      rows: plain.rows,
      columns: plain.columns,
      parts: [plain.band(plain.rows)],
      takeAway: false,
    };

  const splits = sides.flatMap(({ rows, columns, band }) =>
    Array.from({ length: 10 }, (_, index) => 10 - index).flatMap((first) => {
      const second = Math.abs(rows - first);
      const takeAway = first > rows;
      if (second === 0 || second > first || (takeAway && (first !== 10 || second > 2))) return [];
      const parts = [band(first), band(second)];
      // Among splits that are known alike, the roundest numbers are easiest to put together.
      const effort =
        100 * parts.filter((part) => !knows(part)).length +
        [first, second].reduce((all, count) => all + ROUNDEST_FIRST.indexOf(count), 0) +
        Number(takeAway) * 2.5;
      return { effort, picture: { kind: 'array', rows, columns, parts, takeAway } as const };
    }),
  );
  return splits.reduce((best, next) => (next.effort < best.effort ? next : best)).picture;
}

const ROUNDEST_FIRST = [10, 1, 5, 2, 3, 4, 6, 7, 8, 9];

function areaOf({ left, right }: Sum): Picture {
  const [width, height] = [Math.max(left, right), Math.min(left, right)];
  const widths = [width - (width % 10), width % 10].filter((part) => part > 0);
  return {
    kind: 'area',
    height,
    widths,
    parts: widths.map((part) => (left < right ? times(height, part) : times(part, height))),
  };
}

/** Hundreds, then tens, then to the nearest ten, then the rest. */
function jumpsFrom(start: number, op: 'add' | 'subtract', distance: number): Picture {
  const ones = distance % 10;
  const toTen = Math.min(ones, op === 'add' ? (10 - (start % 10)) % 10 : start % 10);
  const lengths = [distance - (distance % 100), (distance % 100) - ones, toTen, ones - toTen].filter(
    (length) => length > 0,
  );

  let at = start;
  const jumps = (distance > 0 ? lengths : [0]).map((right): Sum => {
    const jump = { left: at, op, right };
    at = operate(jump);
    return jump;
  });
  return { kind: 'jumps', start, jumps };
}
