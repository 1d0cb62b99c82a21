import { RANKS, rankOf } from '../../src/rules/cards.ts';
import { CLASSIC } from '../../src/rules/games.ts';
import { judge } from '../../src/rules/outcome.ts';
import { pairReadings } from '../../src/rules/readings.ts';
import { SEATS, unseenCards } from '../../src/rules/round.ts';

const SORTS = RANKS.slice(0, 11);
const readAs = (a, b) => [...new Set(pairReadings(a, b).map(({ value }) => value))].sort((x, y) => x - y);
const VALUES = SORTS.map((a) => SORTS.map((b) => readAs(`${a}S`, `${b}H`)));
const EQUAL = 1e-12;

export class TooBig extends Error {}

/**
 * The true chances, from every order in which the unseen cards could come, with the rules' own judge at the end.
 * It shares nothing with the coach. Throws `TooBig` rather than look at more than `limit` hits.
 */
export function trueChances(round, limit = Number.POSITIVE_INFINITY) {
  const unseen = unseenCards(round);
  const left = SORTS.map(() => 0);
  for (const card of unseen) left[Math.min(RANKS.indexOf(rankOf(card)), 10)]++;
  const openings = SEATS.map((seat) => readAs(...round.hands[seat].pairs[0].cards));
  const hits = new Map();
  const endings = new Map();
  let size = unseen.length;

  const name = (totals) => totals.reduce((key, total) => key * 102 + Math.min(total, 101), 0);

  function end(totals) {
    if (!endings.has(name(totals))) {
      const [player1, player2, dealer] = totals;
      const { winners } = judge(CLASSIC, { player1, player2, dealer }, round.rules);
      endings.set(
        name(totals),
        SEATS.map((seat) => Number(winners.includes(seat))),
      );
    }
    return endings.get(name(totals));
  }

  function stay(seat, totals) {
    const finished = seat === 2 || (totals[0] > 100 && totals[1] > 100);
    return finished ? end(totals) : score(seat + 1, totals, openings[seat + 1]);
  }

  function score(seat, totals, values) {
    let best: number[] | undefined;
    for (const value of values) {
      const after = totals.with(seat, totals[seat] + value);
      const chances = decide(seat, after);
      if (!best || chances[seat] > best[seat] + (after[seat] > 100 ? EQUAL : -EQUAL)) best = chances;
    }
    return best;
  }

  function decide(seat, totals) {
    if (totals[seat] > 100) return stay(seat, totals);
    if (seat === 2 && totals[seat] < 80) return hit(seat, totals);
    const staying = stay(seat, totals);
    if (staying[seat] === 1) return staying;
    const hitting = hit(seat, totals);
    return hitting[seat] > staying[seat] + EQUAL ? hitting : staying;
  }

  function hit(seat, totals) {
    const key = left.reduceRight((digits, count) => digits * 5 + count) * 102 ** 3 + name(totals);
    if (hits.has(key)) return hits.get(key);
    if (hits.size > limit) throw new TooBig();
    const sums = [0, 0, 0];
    size -= 2;
    for (let a = 0; a < SORTS.length; a++) {
      const firsts = left[a]--;
      for (let b = a; b < SORTS.length; b++) {
        const orders = firsts * left[b]-- * (a === b ? 1 : 2);
        const chances = orders > 0 && score(seat, totals, VALUES[a][b]);
        if (chances) for (let each = 0; each < 3; each++) sums[each] += orders * chances[each];
        left[b]++;
      }
      left[a]++;
    }
    size += 2;
    hits.set(
      key,
      sums.map((sum) => sum / (size * (size - 1))),
    );
    return hits.get(key);
  }

  const seat = SEATS.indexOf(round.turn);
  const totals = SEATS.map((each) => round.hands[each].total);
  const chances = { hit: hit(seat, totals)[seat] };
  return seat === 2 && totals[2] < 80 ? chances : { ...chances, stay: stay(seat, totals)[seat] };
}

/** How many points out the worse of two estimates is. */
export function pointsOut(estimated, truth) {
  return 100 * Math.max(Math.abs(estimated.hit - truth.hit), Math.abs((estimated.stay ?? 0) - (truth.stay ?? 0)));
}
