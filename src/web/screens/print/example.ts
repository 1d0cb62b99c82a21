import { writeExpression } from '../../../arithmetic/sum.ts';
import type { Deal } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import type { Reading } from '../../../rules/readings.ts';

/** Each is read in the first way that its game offers, which leaves any last card spare. */
const DEALS: Record<Game['kind'], [Deal, Deal]> = {
  classic: [
    ['7D', '8C'],
    ['KH', '5S'],
  ],
  table: [
    ['9D', '3C'],
    ['4H', '2S'],
  ],
  'pick-two': [
    ['7D', '8C', '2H'],
    ['KH', '5S', '9C'],
  ],
};

/** A deal and a hit, for the rules and the recording sheet. */
export function exampleTurn(game: Game) {
  const [first, second] = DEALS[game.kind];
  const read = (cards: Deal) => ({ cards, reading: game.readings(cards)[0] as Reading });
  const [dealt, hit] = [read(first), read(second)];
  const total = dealt.reading.value + hit.reading.value;
  return { dealt, hit, total, line: `${writeExpression([dealt.reading, hit.reading])} = ${total}` };
}
