import * as v from 'valibot';
import { RANKS } from '../../../rules/cards.ts';
import type { TableState } from '../../../table/state.ts';
import { stored } from '../../platform/storage.ts';

const EntrySchema = v.object({
  game: v.string(),
  revision: v.number(),
  dice: v.optional(v.tuple([v.number(), v.number()])),
  ranks: v.optional(v.array(v.nullable(v.picklist(RANKS)))),
});
type Entry = v.InferOutput<typeof EntrySchema>;
type GameRevision = Pick<TableState, 'game' | 'revision'>;

/** The real dice or cards that have been tapped in but not confirmed, so that a reload keeps them. */
const kept = stored('real-cards', { schema: EntrySchema });

export function entryAt({ game, revision }: GameRevision): Partial<Entry> {
  const entry = kept.current.value;
  return entry?.game === game && entry.revision === revision ? entry : {};
}

export function keepEntry({ game, revision }: GameRevision, entry: Pick<Entry, 'dice' | 'ranks'>): void {
  kept.write({ game, revision, ...entry });
}
