import * as v from 'valibot';
import { HELP_LEVELS, type HelpLevel } from '../../arithmetic/attempt.ts';
import type { Settings } from '../../table/settings.ts';
import { stored } from '../platform/storage.ts';

const chosen = stored({
  name: 'help',
  version: 1,
  schema: v.array(v.object({ player: v.string(), level: v.picklist(HELP_LEVELS) })),
});
const PLAYERS_REMEMBERED = 30;

export function helpOf(playerId: string, settings: Settings): HelpLevel {
  const own = chosen.current.value?.find(({ player }) => player === playerId);
  return own?.level ?? (settings.arithmetic === 'game' ? 'game' : 'self');
}

export function chooseHelp(playerId: string, level: HelpLevel): void {
  const others = (chosen.read() ?? []).filter(({ player }) => player !== playerId);
  chosen.write([...others, { player: playerId, level }].slice(-PLAYERS_REMEMBERED));
}
