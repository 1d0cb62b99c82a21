/** Hand-in links store an operation by its place here, so new ones go at the end. */
export const OPERATIONS = ['add', 'multiply', 'subtract', 'divide', 'add-tenths', 'multiply-tenths'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The two that the rule sheet uses. */
export type SheetOperation = Extract<Operation, 'add' | 'multiply'>;

interface Definition {
  sign: '+' | '−' | '×' | '÷';
  /** Whether its two numbers can change places. */
  commutes: boolean;
  /** Which of its numbers count tenths. If any does, so does its result, so that all of them stay whole. */
  tenths: 'none' | 'left' | 'both';
  operate(left: number, right: number): number;
}

const ADD: Definition = { sign: '+', commutes: true, tenths: 'none', operate: (left, right) => left + right };
const MULTIPLY: Definition = { sign: '×', commutes: true, tenths: 'none', operate: (left, right) => left * right };

export const OPERATION: Record<Operation, Definition> = {
  add: ADD,
  multiply: MULTIPLY,
  subtract: { sign: '−', commutes: false, tenths: 'none', operate: (left, right) => left - right },
  divide: { sign: '÷', commutes: false, tenths: 'none', operate: (left, right) => left / right },
  'add-tenths': { ...ADD, tenths: 'both' },
  'multiply-tenths': { ...MULTIPLY, commutes: false, tenths: 'left' },
};

/** One operation on two numbers. */
export interface Term<Op = Operation> {
  left: number;
  op: Op;
  right: number;
}

/** A whole number for every term that a game allows. */
export function operate({ left, op, right }: Term): number {
  return OPERATION[op].operate(left, right);
}
