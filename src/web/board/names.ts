import { toldApart } from '../../learning/names.ts';
import { type Player, perChair } from '../../table/players.ts';
import type { TableState } from '../../table/state.ts';
import { common, nameOf } from '../messages/common.ts';
import { t } from './words.ts';

const spoken = (player: Player) => nameOf(player).toLowerCase();

/**
 * A table at which no two players go by the same name. Only the page can see to this, since an animal's name
 * depends on its language: a child called Búho clashes with the owl in Spanish alone.
 */
export function withNamesApart(state: TableState): TableState {
  const { players } = state;
  if (new Set(players.map(spoken)).size === players.length) return state;
  const named: Player[] = [];
  for (const player of players) {
    const name = player.name || common(`animal.${player.animal}`);
    const clashes = players.some((other) => other !== player && spoken(other) === spoken(player));
    const kept = { ...player, name: player.computer && clashes ? t('computerName', { name }) : name };
    named.push(named.some((other) => spoken(other) === spoken(kept)) ? toldApart(kept, named) : kept);
  }
  return { ...state, players: perChair((chair) => named[chair] as Player) };
}
