import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { liveCollection } from '../platform/live-rows.ts';

export const UnsentSchema = v.object({ code: v.string(), token: v.string(), attempt: AttemptSchema });

/** Attempts made away from a table, until the class has them. Each waits with the sign-in that made it. */
export const unsentRows = liveCollection('unsent', UnsentSchema, ({ code, attempt }) => [code, attempt.id]);
