import type { FastifyBaseLogger } from 'fastify';

export type Logger = Pick<FastifyBaseLogger, 'debug' | 'info' | 'warn' | 'error'>;

/** What may be logged of an error. A driver's `detail`, and a JSON parser's message, can quote stored names. */
export function faultOf(error: unknown) {
  if (!(error instanceof Error)) return { fault: { type: typeof error } };
  return {
    fault: {
      type: error.name,
      code: (error as { code?: unknown }).code,
      message: error instanceof SyntaxError ? undefined : error.message,
      stack: error.stack
        ?.split('\n')
        .filter((line) => line.startsWith('    at '))
        .map((line) => line.trim()),
    },
  };
}

/** Whether SQLite or PostgreSQL has found its own files damaged. */
export function isDamage(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/.test(String((error as { code?: unknown })?.code));
}

/** Whether an error came from the database or the way to it, and may pass, unlike damage or a mistake in the code. */
export function isOutage(error: unknown): boolean {
  if (isDamage(error)) return false;
  const { code, message } = (error ?? {}) as { code?: unknown; message?: unknown };
  // Node's own codes for misuse begin with ERR_, and the rules' codes are in lower case.
  if (typeof code === 'string') return /^(?!ERR_)[A-Z\d_]*$/.test(code);
  // These come from `pg` with no code.
  return /connection|timeout|database/i.test(String(message));
}
