import * as v from 'valibot';
import { IdSchema, wholeNumber } from '../../arithmetic/fields.ts';
import { SumSchema } from '../../arithmetic/sum.ts';
import { stored } from '../platform/storage.ts';

const RunSchema = v.object({ id: IdSchema, sums: v.array(SumSchema), done: wholeNumber(9) });
export type WarmUpRun = v.InferOutput<typeof RunSchema>;

/** It outlasts the board and a reload, since the next round may be in a new game. */
export const savedWarmUps = stored('warm-up', {
  schema: v.object({
    /** The game and round that ended. */
    after: v.string(),
    /** Those who saw it end, and have not warmed up since. */
    players: v.array(IdSchema),
    /** Those who went over, and so have typed two sums since their last move. */
    over: v.optional(v.array(IdSchema)),
    inHand: v.optional(v.object({ player: IdSchema, run: RunSchema })),
  }),
});
