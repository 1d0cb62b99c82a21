import './online.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readCode } from '../../protocol/codes.ts';
import { Page } from '../parts/Page.tsx';
import type { Route } from '../shell/route.ts';
import { hasServer } from '../shell/server.ts';
import { CodeForm } from './CodeForm.tsx';
import { Doorway } from './Doorway.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import { NoServer } from './NoServer.tsx';
import { Room } from './Room.tsx';
import { forgetTicket, holdToken, releaseToken, tokenInUse } from './tickets.ts';
import { useLine } from './use-line.ts';
import { WaysBack } from './WaysBack.tsx';
import { t } from './words.ts';

/** `#/join` asks for a code, and `#/join/CODE` is that table or class, from its door to its last game. */
export default function Join({ route }: { route: Route }) {
  const [typed] = route.rest;
  const code = readCode(typed ?? '');
  const [visit, setVisit] = useState<{ number: number; lostAt?: string }>({ number: 0 });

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
    setVisit({ number: visit.number + 1, lostAt: lost ? code : undefined });
  };
  return <Visit key={`${code} ${visit.number}`} code={code} lost={visit.lostAt === code} onBackToDoor={backToDoor} />;
}

interface VisitProps {
  code: string;
  /** Whether the last visit ended because its token no longer opens anything. */
  lost: boolean;
  onBackToDoor(lost: boolean): void;
}

/** One child's time in a room, on a line of their own. */
function Visit({ code, lost, onBackToDoor }: VisitProps) {
  const [token, setToken] = useState(tokenInUse(code));
  const { line, ...state } = useLine(token ? { as: 'player', code, token } : undefined);
  const { picture, refusal } = state;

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
    return <Doorway code={code} lost={lost} line={line} state={state} onIn={goIn} />;
  }
  if (picture)
    return <Room line={line} state={state} picture={picture} token={token} onBackToDoor={() => onBackToDoor(false)} />;
  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      <p class="loading">{t('entering')}</p>
    </Page>
  );
}
