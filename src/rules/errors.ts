type RuleErrorCode =
  | 'round-over'
  | 'not-your-turn'
  | 'nothing-to-score'
  | 'score-first'
  | 'illegal-reading'
  | 'dealer-must-hit'
  | 'no-hit-left'
  | 'unknown-card'
  | 'card-already-dealt';

/** Something the rules do not allow. Programs should read `code`; the message is for people. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly code: RuleErrorCode;

  constructor(code: RuleErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A bad argument as it should appear in a message, whatever it is. */
export function quoted(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkLength(value: unknown, length: number, name: string, of: string): void {
  if (!Array.isArray(value) || value.length !== length) {
    throw new TypeError(`${name} must be an array of ${length} ${of}, not ${quoted(value)}`);
  }
}
