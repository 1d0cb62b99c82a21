import { isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { type Round, unseenCards } from '../rules/round.ts';
import { censusOf, countGroups, dealsAmong, dealsOfKind, type Kind } from './kinds.ts';
import { afterHit, type Chances, type Forecast, type Players, type Turn, turnKey } from './turns.ts';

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
  let drawnKey = 0;

  function hit(turn: Turn, total: number): Chances {
    const key = (drawnKey * 2 ** 14 + turnKey(turn)) * (game.pier.end + 1) + total;
    let chances = known.get(key);
    if (!chances) {
      chances = followHit(afterHit(turn), total);
      known.set(key, chances);
    }
    return chances;
  }

  function followHit(turn: Turn, total: number): Chances {
    let own = 0;
    let rival = 0;
    let dealerOver = 0;
    let stood = 0;
    for (const kind of kinds) {
      const ways = dealsOfKind(counts, kind);
      if (ways === 0) continue;
      const next = afterDrawing(turn, total, kind);
      own += ways * next.own;
      rival += ways * next.rival;
      dealerOver += ways * next.dealerOver;
      stood += ways * next.stood;
    }
    const deals = dealsAmong(game, unseen.length - game.deal * drawn);
    return { own: own / deals, rival: rival / deals, dealerOver: dealerOver / deals, stood: stood / deals };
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
    return read(turn, total, readings, drawn < depth && known.size < budget ? forecast : beyond);
  }

  /** Takes a deal out of the deck, or with -1 puts it back. */
  function draw({ groups, key }: Kind, deals: 1 | -1): void {
    for (let card = 0; card < groups.length; card++) (counts[groups[card] as number] as number) -= deals;
    drawnKey += deals * key;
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
