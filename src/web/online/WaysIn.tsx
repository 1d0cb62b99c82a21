import { useId, useState } from 'preact/hooks';
import { readCode, writeCode } from '../../protocol/codes.ts';
import { nameOf } from '../messages/common.ts';
import { Animal } from '../parts/Animal.tsx';
import { go } from '../shell/route.ts';
import { forgetTicket, holdToken, type Ticket, tickets } from './tickets.ts';
import { t } from './words.ts';

const TICKETS_SHOWN = 3;

interface Props {
  /** A code that has just failed, to be mended. */
  wrong?: { typed: string; why: string };
  /** For when the code typed is the one that the page is already at. */
  onTry?(): void;
}

/** The ways into someone else's room: by typing its code, or by a ticket that this device holds. */
export function WaysIn({ wrong, onTry }: Props) {
  const [typed, setTyped] = useState(wrong?.typed ?? '');
  const [why, setWhy] = useState(wrong?.why);
  const whyId = useId();
  const held = tickets().filter(({ unused }) => !unused);

  function submit(event: Event) {
    event.preventDefault();
    // A whole link, pasted, ends in its code.
    const code = readCode(typed.replace(/^.*#\/join\//, ''));
    if (!code) return setWhy(t('code.misshapen'));
    go(`/join/${code}`);
    onTry?.();
  }

  return (
    <div class="ways-in panel">
      <form onSubmit={submit}>
        <label class="field">
          {t('code.label')}
          <input
            type="text"
            value={typed}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterKeyHint="go"
            aria-invalid={why !== undefined}
            aria-describedby={whyId}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setWhy(undefined);
            }}
          />
        </label>
        <button type="submit" class="gold">
          {t('join')}
        </button>
        <p id={whyId} class="online-refusal" role="alert">
          {why}
        </p>
      </form>
      {held.length > 0 && (
        <ul aria-label={t('back.list')}>
          {held.slice(0, TICKETS_SHOWN).map((ticket) => (
            <WayBack key={ticket.token} ticket={ticket} />
          ))}
        </ul>
      )}
    </div>
  );
}

function WayBack({ ticket: { code, token, kind, player } }: { ticket: Ticket }) {
  const values = { kind, code: writeCode(code), name: nameOf(player) };

  function goBack() {
    holdToken(code, token);
    go(`/join/${code}`);
  }

  return (
    <li>
      <button type="button" onClick={goBack}>
        <Animal animal={player.animal} />
        {t('back.go', values)}
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={t('back.forget.which', values)}
        onClick={() => forgetTicket(token)}
      >
        {t('back.forget')}
      </button>
    </li>
  );
}
