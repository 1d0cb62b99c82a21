import { isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { type Round, unseenCards } from '../rules/round.ts';
import { censusOf, countGroups, dealsAmong, dealsOfKind, type Kind } from './kinds.ts';
import {
  addWays,
  afterHit,
  averageOf,
  type Chances,
  type Forecast,
  type Players,
  type Turn,
  turnKey,
} from './turns.ts';

interface Search extends Forecast {
  hitsFollowed(): number;
}

/**
 * Follows the next `depth` hits with their cards really taken out of the deck, and leaves later ones to `beyond`.
 * It follows at most `budget` hits in all. It is for a game in which no card goes back.
 */
export function search(round: Round, players: Players, beyond: Forecast, depth: number, budget: number): Search {
  const { game, read, decide, endTurn } = players;
  const unseen = unseenCards(round);
  const counts = countGroups(game, unseen);
  const { kinds } = censusOf(game);
  const known = new Map<number, Chances>();
  let drawn = 0;
  /** Names the cards drawn: a digit in base 5 for each group, with the twelve face cards on top. */
  let drawnKey = 0;

  function hit(turn: Turn, total: number): Chances {
    const key = (drawnKey * 2 ** 16 + turnKey(turn)) * (game.pier.end + 1) + total;
    const chances = known.get(key) ?? followHit(turn, total);
    known.set(key, chances);
    return chances;
  }

  function followHit(turn: Turn, total: number): Chances {
    const sum = { own: 0, rival: 0, dealerOver: 0, stood: 0 };
    for (const kind of kinds) {
      const ways = dealsOfKind(counts, kind);
      if (ways > 0) addWays(sum, ways, afterDrawing(afterHit(turn), total, kind));
    }
    return averageOf(sum, dealsAmong(game, unseen.length - game.deal * drawn));
  }

  function afterDrawing(turn: Turn, total: number, kind: Kind): Chances {
    // Nobody draws after the Dealer, so it cannot matter which cards sent the Dealer over.
    if (turn.seat === 'dealer' && isOver(game, total + kind.lowest)) return forecast.stay(turn, total + kind.lowest);
    draw(kind, 1);
    const chances = afterReading(turn, total, kind.readings);
    draw(kind, -1);
    return chances;
  }

  function afterReading(turn: Turn, total: number, readings: readonly Reading[]): Chances {
    const { holding } = drawn < depth && known.size < budget ? forecast : beyond;
    return read(turn, total, readings, (reached) => holding(turn, reached));
  }

  /** Takes a deal out of the deck, or with -1 puts it back. */
  function draw({ groups }: Kind, deals: 1 | -1): void {
    for (const group of groups) {
      (counts[group] as number) -= deals;
      drawnKey += deals * 5 ** group;
    }
    drawn += deals;
  }

  const start = (turn: Turn, readings: readonly Reading[]) => afterReading(turn, 0, readings);
  const forecast: Search = {
    holding: (turn, total) => decide(turn, total, forecast),
    hit,
    stay: (turn, total) => endTurn(turn, total, start),
    hitsFollowed: () => known.size,
  };
  return forecast;
}
