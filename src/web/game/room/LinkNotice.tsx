import './link-notice.css';
import type { ChannelState } from '../../client/socket/channel.ts';
import { common } from '../../messages/common.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { t } from './words.ts';

/** Says so while the link to the server is lost. It stays drawn when empty, so that a screen reader hears it fill. */
export function LinkNotice({ link, snapshot, refusal }: ChannelState) {
  return (
    <div class="link-notice" role="status">
      {link === 'lost' && (
        <div class="notice">
          <span class="link-notice-spinner" />
          <p>{refusal ? wordRefusal(refusal) : t(snapshot ? 'link.reconnecting' : 'link.trying')}</p>
          {refusal === 'unknown-protocol' && (
            <button type="button" onClick={() => location.reload()}>
              {common('tryAgain')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
