import { isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { type Round, unseenCards } from '../rules/round.ts';
import { type Habit, habitualReading } from './habits.ts';
import { censusOf, countGroups, dealsAmong, dealsOfKind } from './kinds.ts';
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

/** Backward induction over totals, as if every later deal were drawn from the cards that are unseen now. */
export function estimate(round: Round, { game, levelOf, read, decide, endTurn }: Players): Forecast {
  const over = game.pier.end + 1;
  const unseen = unseenCards(round);
  const counts = countGroups(game, unseen);
  const deals = dealsAmong(game, unseen.length);
  const draws = censusOf(game)
    .kinds.map((kind) => ({ readings: kind.readings, lowest: kind.lowest, ways: dealsOfKind(counts, kind) }))
    .filter(({ ways }) => ways > 0);

  const tables = new Map<number, (total: number) => Chances>();

  /** A turn's chances at each total, each worked out when it is first wanted. */
  function tableOf(turn: Turn): (total: number) => Chances {
    let table = tables.get(turnKey(turn));
    if (!table) {
      const known = new Array<Chances | undefined>(over + 1);
      table = (reached) => {
        const total = Math.min(reached, over);
        known[total] ??= decide(turn, total, forecast);
        return known[total];
      };
      tables.set(turnKey(turn), table);
    }
    return table;
  }

  const landings = { beginner: new Map<number, [number, number][]>(), steady: new Map<number, [number, number][]>() };

  /** Where a hit takes a seat that reads by habit, and in how many ways. It is the same whoever is ahead. */
  function landingsOf(habit: Habit, total: number): [reached: number, ways: number][] {
    let found = landings[habit].get(total);
    if (!found) {
      const waysTo = new Map<number, number>();
      for (const { readings, ways } of draws) {
        const reached = Math.min(total + habitualReading(habit, game, readings, total).value, over);
        waysTo.set(reached, (waysTo.get(reached) ?? 0) + ways);
      }
      found = [...waysTo];
      landings[habit].set(total, found);
    }
    return found;
  }

  function hit(turn: Turn, total: number): Chances {
    const holding = tableOf(afterHit(turn));
    const level = levelOf(turn);
    const sum = { own: 0, rival: 0, dealerOver: 0, stood: 0 };
    if (level === 'expert') {
      let waysOver = deals;
      for (const { readings, lowest, ways } of draws) {
        if (isOver(game, total + lowest)) break;
        addWays(sum, ways, read(turn, total, readings, holding));
        waysOver -= ways;
      }
      addWays(sum, waysOver, holding(over));
    } else for (const [reached, ways] of landingsOf(level, total)) addWays(sum, ways, holding(reached));
    return averageOf(sum, deals);
  }

  const start = (turn: Turn, readings: readonly Reading[]) => read(turn, 0, readings, tableOf(turn));
  const forecast: Forecast = {
    holding: (turn, total) => tableOf(turn)(total),
    hit,
    stay: (turn, total) => endTurn(turn, total, start),
  };
  return forecast;
}
