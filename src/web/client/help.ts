import * as v from 'valibot';
import type { HelpLevel } from '../../learning/settings.ts';
import { HELP_LEVELS } from '../../learning/settings.ts';
import type { Settings } from '../../table/settings.ts';
import { stored } from '../platform/storage.ts';
import { changePlayer, type KeptChild, playerWithId, register } from './players.ts';

/** For seats at tables. One of the device's own players carries their level with them. */
const chosen = stored('help', {
  schema: v.array(v.object({ player: v.string(), level: v.picklist(HELP_LEVELS) })),
});
const PLAYERS_REMEMBERED = 30;

export function helpOf(playerId: string, settings: Settings): HelpLevel {
  const own = chosen.current.value?.find(({ player }) => player === playerId);
  return (
    playerWithId(playerId)?.help ??
    own?.level ??
    lastIn(playerId)?.help ??
    (settings.arithmetic === 'game' ? 'game' : 'self')
  );
}

export function chooseHelp(playerId: string, level: HelpLevel): void {
  const others = (chosen.read() ?? []).filter(({ player }) => player !== playerId);
  if (playerWithId(playerId)) changePlayer(playerId, { help: level });
  else chosen.write([...others, { player: playerId, level }].slice(-PLAYERS_REMEMBERED));
}

export function tablesOf(playerId: string): readonly number[] | undefined {
  return (playerWithId(playerId) ?? lastIn(playerId))?.tables;
}

/** The child who was last credited with a seat. */
function lastIn(seat: string): KeptChild | undefined {
  return playerWithId(
    register()
      .shares.filter(({ player }) => player === seat)
      .pop()?.owner,
  );
}
