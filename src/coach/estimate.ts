import type { Reading } from '../rules/readings.ts';
import { type Round, unseenCards } from '../rules/round.ts';
import { type Habit, habitualReading } from './habits.ts';
import { censusOf, countGroups, dealsAmong, dealsOfKind, type Kind } from './kinds.ts';
import { afterHit, type Chances, type Forecast, meritOf, type Players, type Turn, turnKey } from './turns.ts';

/** The values that a seat would choose between, and how many deals bring them. */
interface Draw {
  lowest: number;
  higher: readonly number[];
  ways: number;
}

/** A turn's chances and their merit at each total. All that are over share one place. */
interface Table extends Record<keyof Chances | 'merit', Float64Array> {
  turn: Turn;
  /** The highest total that is still to be filled in. */
  next: number;
}

/** Backward induction over totals, as if every later deal were drawn from the cards that are unseen now. */
export function estimate(round: Round, { game, grain, levelOf, worth, read, decide, endTurn }: Players): Forecast {
  const over = game.pier.end + 1;
  const unseen = unseenCards(round);
  const counts = countGroups(game, unseen);
  const deals = dealsAmong(game, unseen.length);
  const { step } = censusOf(game);
  const kinds = censusOf(game).kinds.filter((kind) => dealsOfKind(counts, kind) > 0);
  const draws = kinds.map(
    (kind): Draw => ({ lowest: kind.lowest, higher: kind.higher, ways: dealsOfKind(counts, kind) }),
  );
  const habitualDraws: Record<Habit, Draw[][]> = { beginner: [], steady: [] };
  const isSparse = Number.isFinite(game.hits);
  const tables = new Map<number, Table>();

  /** A deal only ever adds, so a table is filled from the top, and only down to the `lowest` total that is wanted. */
  function tableOf(turn: Turn, lowest: number): Table {
    const table = tables.get(turnKey(turn)) ?? newTable(turn);
    for (; !isSparse && table.next >= lowest; table.next -= step) fill(table, table.next);
    return table;
  }

  /** With a limit on hits few of a turn's totals are ever reached, so each is filled in only when it is. */
  function reach(table: Table, total: number): void {
    if (total < over && Number.isNaN(table.merit[total])) fill(table, total);
  }

  function newTable(turn: Turn): Table {
    const column = () => new Float64Array(over + 1);
    const next = game.pier.end - (game.pier.end % step);
    const table = {
      turn,
      next,
      own: column(),
      rival: column(),
      dealerOver: column(),
      stood: column(),
      merit: column().fill(Number.NaN),
    };
    tables.set(turnKey(turn), table);
    fill(table, over);
    return table;
  }

  function fill(table: Table, total: number): void {
    const chances = decide(table.turn, total, forecast);
    table.own[total] = chances.own;
    table.rival[total] = chances.rival;
    table.dealerOver[total] = chances.dealerOver;
    table.stood[total] = chances.stood;
    table.merit[total] = meritOf(game, total, worth(chances));
  }

  function holding(turn: Turn, reached: number): Chances {
    const table = tableOf(turn, reached);
    const total = Math.min(reached, over);
    reach(table, total);
    return {
      own: table.own[total] as number,
      rival: table.rival[total] as number,
      dealerOver: table.dealerOver[total] as number,
      stood: table.stood[total] as number,
    };
  }

  /** A seat that reads by habit has one value for each deal, whoever is ahead. */
  function drawsBy(habit: Habit, total: number): Draw[] {
    const waysTo = new Int32Array(over + 1);
    for (const [index, { ways }] of draws.entries()) {
      const { readings, lowest } = kinds[index] as Kind;
      if (total + lowest >= over) break;
      const value = grain * Math.round(habitualReading(habit, game, readings, total).value / grain);
      (waysTo[total + value < over ? value : value - grain] as number) += ways;
    }
    const found: Draw[] = [];
    waysTo.forEach((ways, value) => {
      if (ways > 0) found.push({ lowest: value, higher: [], ways });
    });
    return found;
  }

  function drawsFor(turn: Turn, total: number): readonly Draw[] {
    const level = levelOf(turn);
    if (level === 'expert') return draws;
    habitualDraws[level][total] ??= drawsBy(level, total);
    return habitualDraws[level][total];
  }

  function reachAll(table: Table, total: number, possible: readonly Draw[]): void {
    for (const { lowest, higher } of possible) {
      if (total + lowest >= over) return;
      reach(table, total + lowest);
      for (const value of higher) reach(table, total + value);
    }
  }

  // A first decision runs this 4,000 times, and with a closure or for-of in it takes much longer.
  function hit(turn: Turn, total: number): Chances {
    const possible = drawsFor(turn, total);
    const table = tableOf(afterHit(turn), total + (possible[0]?.lowest ?? over));
    if (isSparse) reachAll(table, total, possible);
    const { own, rival, dealerOver, stood, merit } = table;
    const last = merit.length - 1;
    let ownSum = 0;
    let rivalSum = 0;
    let dealerOverSum = 0;
    let stoodSum = 0;
    let waysOver = deals;
    for (let index = 0; index < possible.length; index++) {
      const { lowest, higher, ways } = possible[index] as Draw;
      let best = total + lowest;
      if (best >= last) break;
      for (let other = 0, reached = best; other < higher.length && reached < last; other++) {
        reached = Math.min(total + (higher[other] as number), last);
        if ((merit[reached] as number) > (merit[best] as number)) best = reached;
      }
      ownSum += ways * (own[best] as number);
      rivalSum += ways * (rival[best] as number);
      dealerOverSum += ways * (dealerOver[best] as number);
      stoodSum += ways * (stood[best] as number);
      waysOver -= ways;
    }
    return {
      own: (ownSum + waysOver * (own[last] as number)) / deals,
      rival: (rivalSum + waysOver * (rival[last] as number)) / deals,
      dealerOver: (dealerOverSum + waysOver * (dealerOver[last] as number)) / deals,
      stood: stoodSum / deals,
    };
  }

  const start = (turn: Turn, readings: readonly Reading[]) => read(turn, 0, readings, forecast);
  const forecast: Forecast = { holding, hit, stay: (turn, total) => endTurn(turn, total, start) };
  return forecast;
}
