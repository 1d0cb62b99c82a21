import { newToken } from '../../src/protocol/codes.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { type Channel, type ChannelState, openChannel } from '../../src/web/client/socket/channel.ts';
import { builtRelease } from './release.ts';

const channels = new Set<Channel>();

export function closeLines(): void {
  for (const channel of channels) channel.close();
  channels.clear();
}

/** The page's own client. It is closed by `closeLines`. */
export function channelTo(url: string, patience?: number): Channel {
  const channel = openChannel({ url, release: builtRelease(), patience });
  channels.add(channel);
  return channel;
}

/** Resolves with the channel's state once it meets the condition. */
export function until(channel: Channel, condition: (state: ChannelState) => unknown): Promise<ChannelState> {
  return new Promise((resolve) => channel.state.subscribe((state) => condition(state) && resolve(state)));
}

/** Makes a table and enters it. */
export async function hostTable(channel: Channel, settings = {}) {
  const token = newToken();
  const { code } = await channel.ask('open-table', {
    token,
    animal: 'fox',
    settings: { ...DEFAULT_SETTINGS, ...settings },
  });
  channel.enter({ as: 'player', code, token });
  const { snapshot } = await until(channel, (state) => state.snapshot);
  return { code, token, id: snapshot.view.me.id };
}

export const act = (channel: Channel, action) => channel.ask('act', { id: newToken(), action });
