import * as v from 'valibot';
import { IdSchema } from '../../../arithmetic/fields.ts';
import { PracticeSchema } from '../../../learning/practice.ts';

/** A practice in hand, kept so that a reload comes back to the same question. */
export const SavedPracticeSchema = v.object({
  id: IdSchema,
  /** The child's id and the link's facts: another child, or another link, starts afresh. */
  purpose: v.string(),
  ...PracticeSchema.entries,
});
export type SavedPractice = v.InferOutput<typeof SavedPracticeSchema>;
