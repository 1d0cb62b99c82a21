import { mayStay, type Round, type Seat, TARGET, unscoredPair, unseenCards } from '../rules/round.ts';
import { countGroups, KINDS, pairsAmong, pairsOfKind, valuesOf } from './kinds.ts';
import { type Chances, endTurn, OVER, prefersHigher, stayOrHit, type Turn, turnIndex } from './turns.ts';

/** What each thing that a seat can do is worth, with best play by all from there on. */
export interface Forecast {
  /** Having just scored, with Hit or Stay still to choose unless the total is over. */
  holding(turn: Turn, total: number): Chances;
  hit(turn: Turn, total: number): Chances;
  stay(turn: Turn, total: number): Chances;
}

interface Draw {
  values: readonly number[];
  lowest: number;
  chance: number;
  /** The chance of this draw or any after it. */
  orHigher: number;
}

/** A turn's chances at each total up to `OVER`. Flat arrays, because a first decision reads them 400,000 times. */
type Table = Record<keyof Chances, Float64Array>;

/** Backward induction over totals, as if every later pair were drawn from the cards that are unseen now. */
export function estimate(round: Round): Forecast {
  const draws = drawsOf(round);
  const openings = openingValues(round);
  const tables: Table[] = [];

  const holding = (turn: Turn, total: number) => read(tableOf(turn), Math.min(total, OVER));
  const hit = (turn: Turn, total: number) => afterHit(tableOf(turn), total, draws);
  const stay = (turn: Turn, total: number) => endTurn(turn, total, round.rules, start);
  const start = (turn: Turn) => holding(turn, bestTotal(tableOf(turn).own, 0, openings[turn.seat]));

  function tableOf(turn: Turn): Table {
    tables[turnIndex(turn)] ??= fillTable(turn);
    return tables[turnIndex(turn)] as Table;
  }

  // A pair only ever adds, so each total needs only the totals above it.
  function fillTable(turn: Turn): Table {
    const table = { own: column(), rival: column(), dealerOver: column() };
    write(table, OVER, stay(turn, OVER));
    const lowest = round.hands[turn.seat].total || Math.min(...openings[turn.seat]);
    for (let total = TARGET; total >= lowest; total--) {
      const staying = mayStay(turn.seat, total) ? stay(turn, total) : undefined;
      write(
        table,
        total,
        stayOrHit(staying, () => afterHit(table, total, draws)),
      );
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

/** Kinds that read alike, such as 2 × 6 and 3 × 4, make one draw. */
function drawsOf(round: Round): Draw[] {
  const unseen = unseenCards(round);
  const counts = countGroups(unseen);
  const pairs = pairsAmong(unseen.length);
  const draws: Draw[] = [];
  let left = pairs;
  for (const kind of KINDS) {
    const { values, lowest } = kind;
    const ways = pairsOfKind(counts, kind);
    const last = draws.at(-1);
    if (last?.lowest === lowest && last.values.length === 1 && values.length === 1) last.chance += ways / pairs;
    else if (ways > 0) draws.push({ values, lowest, chance: ways / pairs, orHigher: left / pairs });
    left -= ways;
  }
  return draws;
}

function afterHit(table: Table, total: number, draws: readonly Draw[]): Chances {
  let own = 0;
  let rival = 0;
  let dealerOver = 0;
  for (let index = 0; index < draws.length; index++) {
    const { values, lowest, chance, orHigher } = draws[index] as Draw;
    const restAreOver = total + lowest > TARGET;
    const reached = restAreOver ? OVER : bestTotal(table.own, total, values);
    const share = restAreOver ? orHigher : chance;
    own += share * (table.own[reached] as number);
    rival += share * (table.rival[reached] as number);
    dealerOver += share * (table.dealerOver[reached] as number);
    if (restAreOver) break;
  }
  return { own, rival, dealerOver };
}

/** The total that the best reading of a pair makes. */
function bestTotal(own: Float64Array, total: number, values: readonly number[]): number {
  let best = Math.min(total + (values[0] as number), OVER);
  for (let index = 1; index < values.length; index++) {
    const reached = Math.min(total + (values[index] as number), OVER);
    if (prefersHigher(reached, own[reached] as number, own[best] as number)) best = reached;
  }
  return best;
}

function column(): Float64Array {
  return new Float64Array(OVER + 1);
}

function read({ own, rival, dealerOver }: Table, total: number): Chances {
  return { own: own[total] as number, rival: rival[total] as number, dealerOver: dealerOver[total] as number };
}

function write(table: Table, total: number, { own, rival, dealerOver }: Chances): void {
  table.own[total] = own;
  table.rival[total] = rival;
  table.dealerOver[total] = dealerOver;
}
