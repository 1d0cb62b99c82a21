import type { ChannelState } from '../client/socket/channel.ts';
import { common } from '../messages/common.ts';
import { t } from '../messages/online.ts';
import { wordRefusal } from '../messages/refusals.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Layout.tsx';

/** Says so while the link to the server is lost. It stays drawn when empty, so that a screen reader hears it fill. */
export function LinkNotice({ link, snapshot, refusal }: ChannelState) {
  return (
    <div role="status">
      {link === 'lost' && (
        <Notice>
          <p>{refusal ? wordRefusal(refusal) : t(snapshot ? 'link.reconnecting' : 'link.trying')}</p>
          {refusal === 'unknown-protocol' && <Button onClick={() => location.reload()}>{common('tryAgain')}</Button>}
        </Notice>
      )}
    </div>
  );
}
