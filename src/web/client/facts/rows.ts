import * as v from 'valibot';
import { IdSchema, TimeSchema } from '../../../arithmetic/fields.ts';
import { liveCollection } from '../../platform/live-rows.ts';
import {
  BestSchema,
  bestOfAll,
  type DevicePlayer,
  FirstTrySchema,
  IDENTITY,
  NO_PROGRESS,
  ON_THIS_DEVICE,
  PROGRESS,
  StarsSchema,
  withSettings,
  withTries,
} from './child.ts';

/** Who a player is. What they know is a row apart, so that a change of name in one tab cannot undo another's sums. */
const PlayerRowSchema = withSettings({ ...IDENTITY, ...ON_THIS_DEVICE });
export type PlayerRow = v.InferOutput<typeof PlayerRowSchema>;
export const playerRows = liveCollection('players', PlayerRowSchema, ({ id }) => ['', id]);

/** What files brought, and what was folded in from older sources. */
const ProgressRowSchema = v.object({ id: IdSchema, ...PROGRESS });
export const progressRows = liveCollection('progress', ProgressRowSchema, ({ id }) => ['', id]);

/** One seat's go at a game, or one go at a practice, a puzzle or a homework. It is one player's. */
export const SourceRowSchema = v.object({
  id: v.string(),
  player: IdSchema,
  stars: StarsSchema,
  best: BestSchema,
  /** When it was begun, or last changed hands. */
  at: TimeSchema,
  /** Once its sums have been folded away: the questions that were missed, since a later try must not count as a first. */
  missed: v.optional(v.array(v.string())),
});
export type SourceRow = v.InferOutput<typeof SourceRowSchema>;
export const sourceRows = liveCollection('sources', SourceRowSchema, ({ id }) => ['', id]);

/** The first attempt at each question. Its key is the question, so a repeat is the same row. */
const RecallRowSchema = v.object({ source: v.string(), ...FirstTrySchema.entries });
export const recallRows = liveCollection('recalls', RecallRowSchema, ({ source, question }) => [source, question]);

export interface Rows {
  players: readonly PlayerRow[];
  progress: readonly v.InferOutput<typeof ProgressRowSchema>[];
  sources: readonly SourceRow[];
  recalls: readonly v.InferOutput<typeof RecallRowSchema>[];
}

/** A source as it stands once the sums among `recalls` are in its player's progress. */
export function asFolded(source: SourceRow, recalls: Rows['recalls']): SourceRow {
  const missed = recalls.filter((recall) => recall.source === source.id && recall.outcome === 'missed');
  return { ...source, missed: [...(source.missed ?? []), ...missed.map(({ question }) => question)] };
}

/** Each player, with the sums and stars of every source that is theirs. */
export function playersIn({ players, progress, sources, recalls }: Rows): DevicePlayer[] {
  const folded = new Map(progress.map((row) => [row.id, row]));
  const owners = new Map(sources.map(({ id, player }) => [id, player]));
  return players.map((row) => {
    const player = { ...row, ...(folded.get(row.id) ?? NO_PROGRESS) };
    const own = sources.filter((source) => source.player === row.id);
    const stars = [...new Set([player, ...own].flatMap((each) => each.stars))];
    const theirs = recalls.filter(({ source }) => owners.get(source) === row.id);
    return { ...withTries(player, theirs), stars, best: bestOfAll([player, ...own]) };
  });
}
