import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { ProgressSchema } from '../../protocol/homework.ts';
import { liveCollection } from '../platform/live-rows.ts';

export const UnsentSchema = v.object({ code: v.string(), token: v.string(), attempt: AttemptSchema });

/** Attempts made away from a table, until the class has them. Each waits with the sign-in that made it. */
export const unsentRows = liveCollection('unsent', UnsentSchema, ({ code, attempt }) => [code, attempt.id]);

const UnsentProgressSchema = v.object({ code: v.string(), token: v.string(), progress: ProgressSchema });
export type UnsentProgress = v.InferOutput<typeof UnsentProgressSchema>;

/** How far a sign-in has got with a homework, until the class knows. A later row takes an earlier one's place. */
export const unsentProgressRows = liveCollection(
  'unsent-progress',
  UnsentProgressSchema,
  ({ code, token, progress }) => [code, `${token}/${progress.homework}`],
);
