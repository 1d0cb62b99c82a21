import { useLayoutEffect, useState } from 'preact/hooks';
import { readCode } from '../../../protocol/codes.ts';
import { hasServer } from '../../client/server.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { forgetTicket, holdToken, releaseToken, tokenInUse } from '../../client/tickets.ts';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { t } from '../../game/room/words.ts';
import type { Route } from '../../platform/location.ts';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Text.tsx';
import { CodeForm } from './CodeForm.tsx';
import { Doorway } from './Doorway.tsx';
import { NoServer } from './NoServer.tsx';
import { Room } from './Room.tsx';
import { WaysBack } from './WaysBack.tsx';

/** `#/join` asks for a code, and `#/join/CODE` is that table or class, from its door to its last game. */
export default function Join({ route }: { route: Route }) {
  const [typed] = route.rest;
  const code = readCode(typed ?? '');
  const [entry, setEntry] = useState<{ number: number; lostAt?: string }>({ number: 0 });

  // A reload skips this, and so goes straight back in. Whoever comes by any other way is asked who they are.
  useLayoutEffect(() => (code ? () => releaseToken(code) : undefined), [code]);

  // Someone with a place waits for the server to come back.
  if (hasServer.value === false && !(code && tokenInUse(code))) return <NoServer />;
  if (!code) {
    return (
      <Page title={t('code.title')} width="narrow">
        <CodeForm
          key={typed}
          wrong={typed === undefined ? undefined : { typed, why: t('code.misshapen') }}
          takesFocus
        />
        <WaysBack />
      </Page>
    );
  }

  const backToDoor = (lost: boolean) => {
    releaseToken(code);
    setEntry({ number: entry.number + 1, lostAt: lost ? code : undefined });
  };
  return <InRoom key={`${code} ${entry.number}`} code={code} lost={entry.lostAt === code} onBackToDoor={backToDoor} />;
}

interface InRoomProps {
  code: string;
  /** Whether the last entry ended because its token no longer opens anything. */
  lost: boolean;
  onBackToDoor(lost: boolean): void;
}

/** One child's time in a room, on a channel of their own. */
function InRoom({ code, lost, onBackToDoor }: InRoomProps) {
  const [token, setToken] = useState(tokenInUse(code));
  const { channel, ...state } = useChannel(token ? { as: 'player', code, token } : undefined);
  const { snapshot, refusal } = state;

  useLayoutEffect(() => {
    if (!token || (refusal !== 'not-found' && refusal !== 'bad-message')) return;
    forgetTicket(token);
    onBackToDoor(true);
  }, [refusal]);

  if (!token) {
    const goIn = (chosen: string) => {
      holdToken(code, chosen);
      setToken(chosen);
    };
    return <Doorway code={code} lost={lost} channel={channel} state={state} onIn={goIn} />;
  }
  if (snapshot)
    return (
      <Room
        channel={channel}
        state={state}
        snapshot={snapshot}
        token={token}
        onBackToDoor={() => onBackToDoor(false)}
      />
    );
  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      <Loading>{t('entering')}</Loading>
    </Page>
  );
}
