import { gameOf } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import { cardRule, type Reading } from '../rules/readings.ts';
import { mayStay, type Round, unscoredPair } from '../rules/round.ts';
import { bestOf, weigh } from './odds.ts';
import type { Position } from './position.ts';
import type { Mark } from './review.ts';
import { turnOf } from './turns.ts';
import { IDEAS, type Idea, type Island } from './voyage.ts';

/** What an island's animal says to a child who has a move to make. */
export type Tip =
  | {
      type:
        | 'numbers'
        | 'faces'
        | 'two-faces'
        | 'aces'
        | 'gap'
        | 'odds'
        | 'dealer-must-hit'
        | 'dealer-behind'
        | 'dealer-wins';
    }
  | { type: 'suggest'; reading: Reading };

/**
 * The cards come as they come, so an idea may turn up before its island. Until then the animal suggests a reading.
 * On its own island an idea is explained each time that it turns up, and after that the child is left to it.
 */
export function tipFor(island: Island, position: Position): Tip | undefined {
  const { round } = position;
  const game = gameOf(round);
  const seat = seatToAct(round);
  const pair = unscoredPair(round.hands[seat]);
  const idea = ideaOfReading(round);
  // An animal suggests only the coach's own choice, so whoever takes it is never marked down.
  const advised = () => bestOf(game, weigh(position)).choice;
  if (pair && idea) {
    if (idea === island.idea) return { type: cardRule(pair) === 'faces' ? 'two-faces' : idea };
    if (isBroughtIn(idea, island) || cardRule(pair) === 'faces') return undefined;
    const choice = advised();
    return choice.type === 'score' ? { type: 'suggest', reading: choice.reading } : undefined;
  }

  const { total } = round.hands[seat];
  if (island.idea === 'dealer' && seat === 'dealer') {
    if (!mayStay(game, seat, total)) return { type: 'dealer-must-hit' };
    if (total < turnOf(round, seat).ahead) return { type: 'dealer-behind' };
    return advised().type === 'stay' ? { type: 'dealer-wins' } : undefined;
  }
  return (island.idea === 'gap' || island.idea === 'odds') && total < game.pier.end ? { type: island.idea } : undefined;
}

/** The choices star. It goes by the coach's marks, which know no card that came later, and only by ideas already met. */
export function choseWell(island: Island, choices: readonly { before: Position; mark: Mark }[]): boolean {
  const costly = choices.filter(
    ({ before, mark }) => mark === 'costly' && isBroughtIn(ideaOfReading(before.round) ?? 'numbers', island),
  );
  return costly.length <= island.forgives;
}

function ideaOfReading(round: Round) {
  const pair = unscoredPair(round.hands[seatToAct(round)]);
  const ideas = { numbers: 'numbers', faces: 'faces', 'face-and-number': 'faces', ace: 'aces' } as const;
  return pair && ideas[cardRule(pair)];
}

function isBroughtIn(idea: Idea, island: Island): boolean {
  return IDEAS.indexOf(idea) <= IDEAS.indexOf(island.idea);
}
