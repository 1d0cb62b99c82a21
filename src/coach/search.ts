import { isOver, mayStay, type Round, TARGET, unseenCards } from '../rules/round.ts';
import { type Forecast, openingValues } from './estimate.ts';
import { countGroups, KINDS, type Kind, pairsAmong, pairsOfKind } from './kinds.ts';
import { type Chances, endTurn, meritOf, OVER, stayOrHit, TURN_COUNT, type Turn, turnIndex } from './turns.ts';

/** A seat can hit on any total from 0 to 100. */
const TOTAL_COUNT = TARGET + 1;

interface Search extends Forecast {
  hitsFollowed(): number;
}

/**
 * Follows the next `depth` hits with their cards really taken out of the deck, and leaves later ones to `beyond`.
 * It follows at most `budget` hits in all.
 */
export function search(round: Round, beyond: Forecast, depth: number, budget: number): Search {
  const unseen = unseenCards(round);
  const counts = countGroups(unseen);
  const openings = openingValues(round);
  const known = new Map<number, Chances>();
  let drawn = 0;
  let drawnKey = 0;

  const stay = (turn: Turn, total: number) => endTurn(turn, total, round.rules, start);
  const start = (turn: Turn) => afterBestReading(turn, 0, openings[turn.seat]);

  function holding(turn: Turn, total: number): Chances {
    if (isOver(total)) return stay(turn, total);
    return stayOrHit(mayStay(turn.seat, total) ? stay(turn, total) : undefined, () => hit(turn, total));
  }

  function hit(turn: Turn, total: number): Chances {
    const key = (drawnKey * TURN_COUNT + turnIndex(turn)) * TOTAL_COUNT + total;
    const chances = known.get(key) ?? followHit(turn, total);
    known.set(key, chances);
    return chances;
  }

  function followHit(turn: Turn, total: number): Chances {
    const pairs = pairsAmong(unseen.length - 2 * drawn);
    const sum = { own: 0, rival: 0, dealerOver: 0 };
    for (const kind of KINDS) {
      const ways = pairsOfKind(counts, kind);
      if (ways === 0) continue;
      const best = afterDrawing(turn, total, kind);
      sum.own += ways * best.own;
      sum.rival += ways * best.rival;
      sum.dealerOver += ways * best.dealerOver;
    }
    return { own: sum.own / pairs, rival: sum.rival / pairs, dealerOver: sum.dealerOver / pairs };
  }

  function afterDrawing(turn: Turn, total: number, kind: Kind): Chances {
    // Nobody draws after the Dealer, so it cannot matter which cards sent the Dealer over.
    if (turn.seat === 'dealer' && isOver(total + kind.lowest)) return stay(turn, OVER);
    draw(kind, 1);
    const chances = afterBestReading(turn, total, kind.values);
    draw(kind, -1);
    return chances;
  }

  function afterBestReading(turn: Turn, total: number, values: readonly number[]): Chances {
    const follows = drawn < depth && known.size < budget;
    let best: Chances | undefined;
    let bestMerit = -1;
    for (const value of values) {
      const next = follows ? holding(turn, total + value) : beyond.holding(turn, total + value);
      const merit = meritOf(total + value, next.own);
      if (merit > bestMerit) best = next;
      bestMerit = Math.max(merit, bestMerit);
    }
    return best as Chances;
  }

  /** Takes a pair out of the deck, or with -1 puts it back. */
  function draw({ first, second, key }: Kind, pairs: 1 | -1): void {
    (counts[first] as number) -= pairs;
    (counts[second] as number) -= pairs;
    drawn += pairs;
    drawnKey += pairs * key;
  }

  return { holding, hit, stay, hitsFollowed: () => known.size };
}
