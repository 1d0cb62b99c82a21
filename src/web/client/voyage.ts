import type { Level } from '../../coach/position.ts';
import { FIRST_ISLAND, guestLevel, ISLANDS, type Island, isFinished, levelAt, TEACHER } from '../../coach/voyage.ts';
import { gameAt, type Sailor } from '../../learning/next-island.ts';
import { computerFor, type Player, type Three } from '../../table/players.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { viewOf } from '../../table/view.ts';
import { type DevicePlayer, NO_PROGRESS, tallyOf } from './facts/child.ts';
import { asSeated, matchesFinishedBy, today } from './players.ts';

/** What a new game is made from. The child has the first chair, and the animal the second. */
export type Meeting = [players: Three<Player>, settings: Settings];

export function sailorOf(child: DevicePlayer | undefined): Sailor {
  const progress = child ?? NO_PROGRESS;
  function hasMissed(fact: string) {
    const [right, tried] = tallyOf(progress, fact);
    return right < tried;
  }
  return { ...progress, hasMissed, matches: matchesFinishedBy(child?.id), today: today() };
}

/** The animal's id is all that marks a game as an island's, or as the lesson. */
export function meet(island: Island, level: Level, child: DevicePlayer, at: 'island' | 'lesson' | 'sea'): Meeting {
  const { animal, kind } = island;
  const host: Player = { id: `${at}-${animal}`, animal, computer: level };
  const seat = asSeated(child);
  return [
    [seat, host, computerFor(2, [seat, host], guestLevel(kind, level))],
    kind === 'classic' ? DEFAULT_SETTINGS : { ...DEFAULT_SETTINGS, game: gameAt(island, sailorOf(child)) },
  ];
}

export function matchAt(island: Island, child: DevicePlayer): Meeting {
  const isNew = island === FIRST_ISLAND && !isFinished(child.stars, island);
  return meet(island, levelAt(child.stars, island), child, isNew ? 'lesson' : 'island');
}

export function islandOf({ players: [, host] }: TableState): Island | undefined {
  return host.id === TEACHER ? FIRST_ISLAND : ISLANDS.find(({ animal }) => host.id === `island-${animal}`);
}

/** The child's planks, and the animal's. */
export function planksIn(state: TableState): [own: number, rivals: number] {
  const { hands } = viewOf(state);
  const of = (wanted: number) => hands.find(({ chair }) => chair === wanted)?.planks ?? 0;
  return [of(0), of(1)];
}

/** Whether a finished round of the open sea has another after it. */
export function isAfloat(state: TableState): boolean {
  const [own, rivals] = planksIn(state);
  return (state.settings.sea?.lifebuoys ?? 0) > Number(own < rivals);
}
