import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Channel, type ChannelState, type Entry, openChannel } from './channel.ts';
import { RELEASE, reloadForRelease, sendKeptMoves } from './release.ts';

/** A channel to the page's own server, for as long as the component is drawn. It follows `entry`, if there is one. */
export function useChannel(entry?: Entry): ChannelState & { channel: Channel } {
  const channel = useMemo(() => openChannel({ url: location.href, release: RELEASE }), []);
  const state = channel.state.value;
  const isOutdated = state.refusal === 'unknown-protocol';
  const [isStuck, setStuck] = useState(false);

  useLayoutEffect(() => {
    addEventListener('online', channel.wake);
    document.addEventListener('visibilitychange', channel.wake);
    return () => {
      removeEventListener('online', channel.wake);
      document.removeEventListener('visibilitychange', channel.wake);
      channel.close();
    };
  }, []);

  useLayoutEffect(() => {
    if (!entry) return;
    channel.enter(entry);
    sendKeptMoves(channel, entry);
  }, [JSON.stringify(entry)]);

  useLayoutEffect(() => {
    if (isOutdated) setStuck(!reloadForRelease(channel, entry));
  }, [isOutdated]);

  // While the page reloads, a child sees no more than a lost link.
  return { ...state, refusal: isOutdated && !isStuck ? null : state.refusal, channel };
}
