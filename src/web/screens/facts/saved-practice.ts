import * as v from 'valibot';
import { IdSchema, wholeNumber } from '../../../arithmetic/fields.ts';
import { SumSchema } from '../../../arithmetic/sum.ts';

/** A practice in hand, kept so that a reload comes back to the same question. */
export const SavedPracticeSchema = v.object({
  id: IdSchema,
  /** The child's id and the link's facts: another child, or another link, starts afresh. */
  purpose: v.string(),
  questions: v.array(
    v.object({ sum: SumSchema, again: v.optional(v.boolean()), first: v.optional(v.picklist(['right', 'missed'])) }),
  ),
  done: wholeNumber(999),
});
export type SavedPractice = v.InferOutput<typeof SavedPracticeSchema>;
