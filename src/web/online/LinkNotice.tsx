import './link-notice.css';
import { common } from '../messages/common.ts';
import type { LineState } from './line.ts';
import { wordRefusal } from './refusals.ts';
import { t } from './words.ts';

/** Says so while the link to the server is lost. It stays drawn when empty, so that a screen reader hears it fill. */
export function LinkNotice({ link, picture, refusal }: LineState) {
  return (
    <div class="link-notice" role="status">
      {link === 'lost' && (
        <div class="notice">
          <span class="link-notice-spinner" />
          <p>{refusal ? wordRefusal(refusal) : t(picture ? 'link.reconnecting' : 'link.trying')}</p>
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
