import { NEW_TRIP, rivalAt, tripAfter } from '../../learning/open-sea.ts';
import { gameOf } from '../../rules/games.ts';
import type { SeaTrip } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import type { DevicePlayer } from './facts/child.ts';
import { type Meeting, meet, planksIn, sailorOf } from './voyage.ts';

export function roundAtSea(child: DevicePlayer, sea = NEW_TRIP): Meeting {
  const { island, level } = rivalAt(sea, sailorOf(child));
  const [players, settings] = meet(island, level, child, 'sea');
  return [players, { ...settings, rounds: 1, sea }];
}

/** Until a round is over, it has brought no planks and cost no lifebuoy. */
export function tripAfterRound(state: TableState): SeaTrip {
  return tripAfter(state.settings.sea ?? NEW_TRIP, gameOf(state.settings), ...planksIn(state));
}
