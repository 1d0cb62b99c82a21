import { answerTo, OPERATIONS, type Sum } from './sum.ts';

export const SLIP_KINDS = [
  'other-operation',
  'columns-side-by-side',
  'dropped-carry',
  'neighbouring-fact',
  'swapped-digits',
] as const;
type SlipKind = (typeof SLIP_KINDS)[number];

type Slip = { kind: Exclude<SlipKind, 'neighbouring-fact'> } | { kind: 'neighbouring-fact'; neighbour: Sum };

/** What a wrong answer looks like, if it looks like anything. A guess: the likeliest of those that fit. */
export function recogniseSlip(sum: Sum, answer: number): Slip | undefined {
  const right = answerTo(sum);
  if (answer === right) return undefined;
  if (OPERATIONS.some((op) => answer === answerTo({ ...sum, op }))) return { kind: 'other-operation' };
  return SLIP_IN[sum.op](sum, answer) ?? (isSwapped(right, answer) ? { kind: 'swapped-digits' } : undefined);
}

const SLIP_IN: Record<Sum['op'], (sum: Sum, answer: number) => Slip | undefined> = {
  add(sum, answer) {
    const ones = (sum.left % 10) + (sum.right % 10);
    const tens = Math.floor(sum.left / 10) + Math.floor(sum.right / 10);
    if (ones >= 10 && tens > 0 && answer === tens * 100 + ones) return { kind: 'columns-side-by-side' };
    return ones >= 10 && answer === answerTo(sum) - 10 ? { kind: 'dropped-carry' } : undefined;
  },
  multiply(sum, answer) {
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
