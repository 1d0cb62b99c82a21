import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Channel, type ChannelState, type Entry, openChannel } from './channel.ts';

/** A channel to the page's own server, for as long as the component is drawn. It follows `entry`, if there is one. */
export function useChannel(entry?: Entry): ChannelState & { channel: Channel } {
  const channel = useMemo(() => openChannel({ url: location.href }), []);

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
    if (entry) channel.enter(entry);
  }, [JSON.stringify(entry)]);

  return { ...channel.state.value, channel };
}
