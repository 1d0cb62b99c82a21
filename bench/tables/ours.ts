import { newToken } from '../../src/protocol/codes.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { openChannel } from '../../src/web/client/socket/channel.ts';
import { newId } from '../../src/web/platform/random.ts';
import { builtRelease } from '../../test/support/release.ts';
import { ask, enter, joinRoom, tableOf, who } from '../load/pages.ts';
import type { Table } from '../load/play.ts';
import { dataFolder, startOurs } from '../load/server.ts';

// Messages are still counted, but these children are far quicker than the usual limit allows.
export const start = () => startOurs(dataFolder(), ['--limit', 'messages=1000000,moves=1000000000']);

export async function openTable(url: string): Promise<Table> {
  const host = openChannel({ url, release: builtRelease() });
  const token = newToken();
  const { code } = await ask(host, 'open-table', { token, ...who(0), settings: DEFAULT_SETTINGS });
  await enter(host, { as: 'player', code, token });
  const guests = await Promise.all([joinRoom(url, code, 1), joinRoom(url, code, 2)]);
  await ask(host, 'act', { id: newId(), action: { type: 'start' } });
  return tableOf([host, ...guests]);
}
