import { useEffect, useRef, useState } from 'preact/hooks';
import { newToken, writeCode } from '../../../protocol/codes.ts';
import type { Reply } from '../../../protocol/refusals.ts';
import type { Door } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import type { Channel, ChannelState } from '../../client/socket/channel.ts';
import { holdToken, releaseToken, tickets, tokenInUse } from '../../client/tickets.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { t } from '../../game/room/words.ts';
import { nameOf } from '../../messages/common.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Text.tsx';
import { CodeForm } from './CodeForm.tsx';
import { FindMyName } from './FindMyName.tsx';
import { JoinForm } from './JoinForm.tsx';
import css from './online.module.css';
import { WaysBack } from './WaysBack.tsx';

const LOOK_AGAIN_MS = 5000;

interface Props {
  code: string;
  /** Whether the place that this tab had has gone. */
  lost: boolean;
  channel: Channel;
  state: ChannelState;
  onIn(token: string): void;
}

/** Where a child says who they are: someone this device knows, someone new, or a pupil on a different device. */
export function Doorway({ code, lost, channel, state, onIn }: Props) {
  const [tries, setTries] = useState(0);
  const door = useDoor(channel, code, tries);
  const [refusal, setRefusal] = useState<string>();
  // One token however often they tap, so that a double tap is one child.
  const token = useRef(newToken()).current;

  function tryAgain() {
    const held = tokenInUse(code);
    if (held) onIn(held);
    else setTries(tries + 1);
  }

  if (typeof door !== 'object') {
    const why = lost && door === 'not-found' ? t('door.closed') : wordRefusal(door ?? '');
    return (
      <Page title={t('code.title')} width="narrow">
        <LinkNotice {...state} />
        {door ? (
          <>
            <CodeForm wrong={{ typed: writeCode(code), why }} takesFocus onGo={tryAgain} />
            <WaysBack onGo={tryAgain} />
          </>
        ) : (
          <Loading>{t('door.looking')}</Loading>
        )}
      </Page>
    );
  }

  async function knock(ask: () => Promise<Reply>) {
    setRefusal(undefined);
    // Kept first, so that a reload before the reply still finds the place.
    holdToken(code, token);
    const reply = await ask();
    if (reply.ok) return onIn(token);
    releaseToken(code);
    setRefusal(reply.reason);
  }

  const claim = (pupil: Player) => knock(() => channel.ask('claim', { code, token, pupil: pupil.id }));
  const known = tickets().filter((ticket) => ticket.code === code);

  return (
    <Page title={t('door.title', { kind: door.kind, code: writeCode(code) })} width="narrow">
      <LinkNotice {...state} />
      {lost && <Notice>{t('door.lost')}</Notice>}
      {known.map((ticket) => (
        <Button key={ticket.token} look="primary" big onClick={() => onIn(ticket.token)}>
          <Animal animal={ticket.player.animal} />
          {t('door.carryOn', { name: nameOf(ticket.player) })}
        </Button>
      ))}
      {door.locked ? (
        <Notice>{wordRefusal('locked')}</Notice>
      ) : (
        <JoinForm
          door={door}
          secondary={known.length > 0}
          onJoin={(who) => knock(() => channel.ask('join', { code, token, ...who }))}
          onClaim={claim}
        />
      )}
      <p class={css.refusal} role="alert">
        {refusal && wordRefusal(refusal)}
      </p>
      {door.kind === 'class' && door.people.length > 0 && <FindMyName people={door.people} onClaim={claim} />}
    </Page>
  );
}

/** The door, or why there is none. It is looked at again now and then, since a teacher may unlock it. */
function useDoor(channel: Channel, code: string, tries: number): Door | string | undefined {
  const [door, setDoor] = useState<Door | string>();

  useEffect(() => {
    let looking = true;
    let found = false;
    let next: ReturnType<typeof setTimeout> | undefined;
    async function look() {
      const reply = await channel.ask('peek', { code });
      if (!looking) return;
      // A passing fault must not take the form away from a child who is filling it in.
      if (reply.ok || !found || reply.reason === 'not-found') setDoor(reply.ok ? reply.door : reply.reason);
      found = reply.ok || (found && reply.reason !== 'not-found');
      // A wrong code is not tried again unasked: each try counts against the whole school.
      if (found) next = setTimeout(look, LOOK_AGAIN_MS);
    }
    setDoor(undefined);
    look();
    return () => {
      looking = false;
      clearTimeout(next);
    };
  }, [tries]);

  return door;
}
