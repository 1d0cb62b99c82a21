import type { Deal } from '../rules/cards.ts';
import type { Game } from '../rules/games.ts';
import { choicesOf, isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';

/** The readings of a hand's first few deals that come closest to the end. There are none if every way is over. */
export function closestWay(game: Game, deals: readonly Deal[]): Reading[] {
  const reached = new Map<number, Reading[]>();
  let ways = new Map<number, Reading[]>([[0, []]]);
  for (const cards of deals) {
    const choices = choicesOf(game, cards);
    const longer = [...ways].flatMap(([made, way]) =>
      choices.map((next): [number, Reading[]] => [made + next.value, [...way, next]]),
    );
    ways = new Map(longer.filter(([made]) => !isOver(game, made)));
    for (const [made, way] of ways) if (!reached.has(made)) reached.set(made, way);
  }
  return reached.get(Math.max(...reached.keys())) ?? [];
}
