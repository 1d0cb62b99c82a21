import * as v from 'valibot';
import { IdSchema, wholeNumber } from '../../../arithmetic/fields.ts';
import type { Card } from '../../../rules/cards.ts';
import { stackedChance } from '../../../table/chance.ts';
import { CommandSchema } from '../../../table/commands.ts';
import type { Connection } from '../../../table/connection.ts';
import { openTable } from '../../../table/decide.ts';
import { localConnection, memoryGameStorage } from '../../../table/local.ts';
import { type Player, withComputers } from '../../../table/players.ts';
import { seededChance } from '../../../table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';

/**
 * The child deals, because a Dealer cannot stay below 80: however they read their first three pairs,
 * they must hit until every card rule has passed through their own hands.
 */
const DEAL: Card[][] = [
  ['10D', '8C'], // Player 1 stays on 80.
  ['9S', '9H'], // Player 2 stays on 81.
  ['4H', '7S'], // 28
  ['KC', 'QH'], // 48
  ['JD', '3S'], // 61 or 78
  ['AS', '2H'], // 63 to 100
  ['4C', '5D'], // Carries anyone who is still short past 81.
  ['7D', '6C'], // Takes anyone who hits again over 100.
];

/** The deal is fixed, so the child's moves are all that has to be kept through a reload. */
export const TutorialSchema = v.object({
  /** The id of both the game and its one person. */
  id: IdSchema,
  moves: v.array(v.object({ id: IdSchema, revision: wholeNumber(9999), command: CommandSchema })),
});
export type Tutorial = v.InferOutput<typeof TutorialSchema>;

/** A table of its own, at the point that the tutorial has reached. A new tutorial begins with the dice already rolled. */
export function tutorialTable({ id, moves }: Tutorial, child: Omit<Player, 'id'> = { animal: 'fox' }): Connection {
  const chance = stackedChance(
    [
      [3, 3],
      [6, 5],
      [4, 2],
    ],
    DEAL.flat(),
    seededChance(id),
  );
  const players = withComputers([{ ...child, id }], 'steady');
  const { events, state } = openTable({ game: id, settings: { ...DEFAULT_SETTINGS, rounds: 1 }, players }, chance, 0);
  const table = localConnection(memoryGameStorage(events), chance);
  // A local table has taken each move by the time `send` returns.
  for (const move of [{ id: 'roll', revision: state.revision, command: { type: 'roll' } } as const, ...moves]) {
    table.send({ ...move, player: id });
  }
  return table;
}
