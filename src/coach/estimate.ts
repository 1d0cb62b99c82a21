import { mayStay, type Round, type Seat, TARGET, unscoredPair, unseenCards } from '../rules/round.ts';
import { countGroups, KINDS, pairsAmong, pairsOfKind, valuesOf } from './kinds.ts';
import { type Chances, endTurn, meritOf, OVER, stayOrHit, type Turn, turnIndex, worthOf } from './turns.ts';

/** What each thing that a seat can do is worth, with best play by all from there on. */
export interface Forecast {
  /** Having just scored, with Hit or Stay still to choose unless the total is over. */
  holding(turn: Turn, total: number): Chances;
  hit(turn: Turn, total: number): Chances;
  stay(turn: Turn, total: number): Chances;
}

type FixedDraw = { value: number; ways: number };
type OpenDraw = { values: readonly number[]; lowest: number; ways: number };

/** The pairs that a hit can bring, lowest first. Those with only one reading are apart, because they are quicker. */
interface Draws {
  pairs: number;
  fixed: FixedDraw[];
  open: OpenDraw[];
}

/** A turn's chances, and their merit, at each total up to `OVER`. */
type Table = Record<keyof Chances | 'merit', Float64Array>;

/**
 * Backward induction over totals, as if every later pair were drawn from the cards that are unseen now.
 * A little `goodwill` has Player 2 settle near ties in Player 1's favour, or if it is negative, against.
 */
export function estimate(round: Round, goodwill = 0): Forecast {
  const draws = drawsOf(round);
  const openings = openingValues(round);
  const tables: Table[] = [];

  const holding = (turn: Turn, total: number) => read(tableOf(turn), Math.min(total, OVER));
  const hit = (turn: Turn, total: number) => afterHit(tableOf(turn), total, draws);
  const stay = (turn: Turn, total: number) => endTurn(turn, total, round.rules, start);
  const start = (turn: Turn) => holding(turn, bestTotal(tableOf(turn).merit, 0, openings[turn.seat]));

  function tableOf(turn: Turn): Table {
    tables[turnIndex(turn)] ??= fillTable(turn);
    return tables[turnIndex(turn)] as Table;
  }

  // A pair only ever adds, so each total needs only the totals above it.
  function fillTable(turn: Turn): Table {
    const table = { own: column(), rival: column(), dealerOver: column(), merit: column() };
    const leaning = turn.seat === 'player2' ? goodwill : 0;
    write(table, OVER, stay(turn, OVER), leaning);
    const lowest = round.hands[turn.seat].total || Math.min(...openings[turn.seat]);
    for (let total = TARGET; total >= lowest; total--) {
      const staying = mayStay(turn.seat, total) ? stay(turn, total) : undefined;
      const best = stayOrHit(staying, () => afterHit(table, total, draws), leaning);
      write(table, total, best, leaning);
    }
    return table;
  }

  return { holding, hit, stay };
}

/** What each seat's face-up, unscored pair can be read as. */
export function openingValues({ hands }: Round): Record<Seat, number[]> {
  const of = (seat: Seat) => {
    const pair = unscoredPair(hands[seat]);
    return pair ? valuesOf(pair) : [];
  };
  return { player1: of('player1'), player2: of('player2'), dealer: of('dealer') };
}

function drawsOf(round: Round): Draws {
  const unseen = unseenCards(round);
  const counts = countGroups(unseen);
  const draws: Draws = { pairs: pairsAmong(unseen.length), fixed: [], open: [] };
  for (const kind of KINDS) {
    const { values, lowest } = kind;
    const ways = pairsOfKind(counts, kind);
    const last = draws.fixed.at(-1);
    if (values.length > 1) draws.open.push({ values, lowest, ways });
    else if (last?.value === lowest) last.ways += ways;
    else draws.fixed.push({ value: lowest, ways });
  }
  return draws;
}

// A first decision runs this 4,000 times, and with a closure or for-of in it takes half as long again.
function afterHit({ own, rival, dealerOver, merit }: Table, total: number, { pairs, fixed, open }: Draws): Chances {
  const room = TARGET - total;
  let ownSum = 0;
  let rivalSum = 0;
  let dealerOverSum = 0;
  let waysOver = pairs;
  for (let index = 0; index < fixed.length; index++) {
    const { value, ways } = fixed[index] as FixedDraw;
    if (value > room) break;
    const reached = total + value;
    ownSum += ways * (own[reached] as number);
    rivalSum += ways * (rival[reached] as number);
    dealerOverSum += ways * (dealerOver[reached] as number);
    waysOver -= ways;
  }
  for (let index = 0; index < open.length; index++) {
    const { values, lowest, ways } = open[index] as OpenDraw;
    if (lowest > room) break;
    const reached = bestTotal(merit, total, values);
    ownSum += ways * (own[reached] as number);
    rivalSum += ways * (rival[reached] as number);
    dealerOverSum += ways * (dealerOver[reached] as number);
    waysOver -= ways;
  }
  return {
    own: (ownSum + waysOver * (own[OVER] as number)) / pairs,
    rival: (rivalSum + waysOver * (rival[OVER] as number)) / pairs,
    dealerOver: (dealerOverSum + waysOver * (dealerOver[OVER] as number)) / pairs,
  };
}

/** The total that the best reading of a pair makes. */
function bestTotal(merit: Float64Array, total: number, values: readonly number[]): number {
  let best = Math.min(total + (values[0] as number), OVER);
  for (let index = 1; index < values.length; index++) {
    const reached = Math.min(total + (values[index] as number), OVER);
    if ((merit[reached] as number) > (merit[best] as number)) best = reached;
  }
  return best;
}

function column(): Float64Array {
  return new Float64Array(OVER + 1);
}

function read({ own, rival, dealerOver }: Table, total: number): Chances {
  return { own: own[total] as number, rival: rival[total] as number, dealerOver: dealerOver[total] as number };
}

function write(table: Table, total: number, chances: Chances, goodwill: number): void {
  table.own[total] = chances.own;
  table.rival[total] = chances.rival;
  table.dealerOver[total] = chances.dealerOver;
  table.merit[total] = meritOf(total, worthOf(chances, goodwill));
}
