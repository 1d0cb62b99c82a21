import * as v from 'valibot';
import { IdSchema, wholeNumber } from '../../arithmetic/fields.ts';
import { SumSchema } from '../../arithmetic/sum.ts';
import { stored } from '../platform/storage.ts';

const RunSchema = v.object({ id: IdSchema, sums: v.array(SumSchema), done: wholeNumber(9) });
export type WarmUpRun = v.InferOutput<typeof RunSchema>;

/** `after` is the game and round that a player saw end. They have not warmed up since. */
const DueSchema = v.object({ player: IdSchema, after: v.string(), run: v.optional(RunSchema) });
const SchemaV1 = v.object({
  after: v.string(),
  players: v.array(IdSchema),
  inHand: v.optional(v.object({ player: IdSchema, run: RunSchema })),
});

/** They outlast the board and the tab, since the next round may be in a new game, or on another day. */
const due = stored('warm-up', {
  schema: v.array(DueSchema),
  migrations: {
    1(data) {
      const { after, players, inHand } = v.parse(SchemaV1, data);
      return players.map((player) => ({ player, after, ...(inHand?.player === player && inHand) }));
    },
  },
  fromTab: (inTab, onDevice = []) => [...inTab, ...onDevice],
});

/** A seat at a friends' table is a new player each time. */
const PLAYERS_KEPT = 200;

export const warmUpOf = (player: string) => due.current.value?.findLast((each) => each.player === player);

/** With no `next`, they have warmed up. */
export function keepWarmUp(player: string, next?: { after: string; run?: WarmUpRun }): void {
  const others = (due.read() ?? []).filter((each) => each.player !== player);
  due.write(next ? [...others, { player, ...next }].slice(-PLAYERS_KEPT) : others);
}
