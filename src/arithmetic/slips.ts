import type { Operation } from '../rules/operations.ts';
import { operate } from '../rules/operations.ts';
import { bracketed } from '../rules/readings.ts';
import { answerTo, type Sum, stepIn } from './sum.ts';

export const SLIP_KINDS = [
  'other-operation',
  'columns-side-by-side',
  'dropped-carry',
  'neighbouring-fact',
  'swapped-digits',
  'smaller-from-larger',
  'misplaced-point',
  'ignored-brackets',
] as const;
type SlipKind = (typeof SLIP_KINDS)[number];

type Slip = { kind: Exclude<SlipKind, 'neighbouring-fact'> } | { kind: 'neighbouring-fact'; neighbour: Sum };

/** What a wrong answer looks like, if it looks like anything. A guess: the likeliest of those that fit. */
export function recogniseSlip(sum: Sum, answer: number): Slip | undefined {
  const right = answerTo(sum);
  if (answer === right) return undefined;
  if (answer === withoutBrackets(sum)) return { kind: 'ignored-brackets' };
  if (answer === answerTo({ ...sum, op: MISTAKEN_FOR[sum.op] })) return { kind: 'other-operation' };
  return SLIP_IN[sum.op](sum, answer) ?? (isSwapped(right, answer) ? { kind: 'swapped-digits' } : undefined);
}

/** What a child who misreads a sign does instead. */
const MISTAKEN_FOR: Record<Operation, Operation> = {
  add: 'multiply',
  multiply: 'add',
  subtract: 'add',
  divide: 'subtract',
  'add-tenths': 'multiply-tenths',
  'multiply-tenths': 'add-tenths',
};

/** What an expression would come to with its brackets rubbed out. */
function withoutBrackets({ left, op, right, bracket }: Sum): number | undefined {
  if (!bracket) return undefined;
  const isStrong = (each: Operation) => each === 'multiply' || each === 'divide';
  const [numbers, signs] =
    bracket.side === 'left'
      ? ([
          [bracket.left, bracket.right, right],
          [bracket.op, op],
        ] as const)
      : ([
          [left, bracket.left, bracket.right],
          [op, bracket.op],
        ] as const);
  return bracketed(numbers, signs, isStrong(signs[1]) && !isStrong(signs[0]) ? 'right' : 'left').value;
}

function slipInTenths(sum: Sum, answer: number): Slip | undefined {
  const tenths = operate(sum);
  // 0.7 + 0.5 = 0.12 is among these.
  if ([tenths, tenths / 100].includes(answer)) return { kind: 'misplaced-point' };
  const carries = sum.op === 'add-tenths' && (sum.left % 10) + (sum.right % 10) >= 10;
  return carries && answer === (tenths - 10) / 10 ? { kind: 'dropped-carry' } : undefined;
}

const SLIP_IN: Record<Sum['op'], (sum: Sum, answer: number) => Slip | undefined> = {
  add(sum, answer) {
    const ones = (sum.left % 10) + (sum.right % 10);
    const tens = Math.floor(sum.left / 10) + Math.floor(sum.right / 10);
    if (ones >= 10 && tens > 0 && answer === tens * 100 + ones) return { kind: 'columns-side-by-side' };
    return ones >= 10 && answer === answerTo(sum) - 10 ? { kind: 'dropped-carry' } : undefined;
  },
  subtract({ left, right }, answer) {
    const columns = 10 * (Math.floor(left / 10) - Math.floor(right / 10)) + Math.abs((left % 10) - (right % 10));
    return answer === columns ? { kind: 'smaller-from-larger' } : undefined;
  },
  divide(sum, answer) {
    const isNext = answer > 0 && Math.abs(answer - answerTo(sum)) === 1;
    return isNext ? { kind: 'neighbouring-fact', neighbour: { ...stepIn(sum), left: answer * sum.right } } : undefined;
  },
  'add-tenths': slipInTenths,
  'multiply-tenths': slipInTenths,
  multiply(sum, answer) {
    const [large, small] = [Math.max(sum.left, sum.right), Math.min(sum.left, sum.right)];
    const [tens, ones] = [Math.floor(large / 10) * small, (large % 10) * small];
    if (large > 12 && ones >= 10 && answer === tens * 10 + (ones % 10)) return { kind: 'dropped-carry' };
    if (large > 12 && ones >= 10 && answer === tens * 100 + ones) return { kind: 'columns-side-by-side' };
    const neighbour = neighbours(sum).find((fact) => answerTo(fact) === answer);
    return neighbour && { kind: 'neighbouring-fact', neighbour };
  },
};

function neighbours({ left, op, right }: Sum): Sum[] {
  return [-1, 1]
    .flatMap((step) => [
      { left: left + step, op, right },
      { left, op, right: right + step },
    ])
    .filter((fact) => fact.left > 0 && fact.right > 0);
}

/** Two digits that stand side by side have changed places. */
function isSwapped(right: number, answer: number): boolean {
  const digits = String(right);
  return [...digits.slice(1)].some(
    (digit, index) => `${digits.slice(0, index)}${digit}${digits[index]}${digits.slice(index + 2)}` === String(answer),
  );
}
