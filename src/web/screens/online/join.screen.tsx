import { useLayoutEffect, useState } from 'preact/hooks';
import { readCode } from '../../../protocol/codes.ts';
import { seenPupils } from '../../client/class-homework.ts';
import { hasServer } from '../../client/server.ts';
import { passToPartner, releaseToken, signInTo, tokenInUse } from '../../client/tickets.ts';
import { t } from '../../messages/online.ts';
import { go, type Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { clearAnnouncements } from '../../ui/announce.ts';
import { Page } from '../../ui/Page.tsx';
import { CodeForm } from './CodeForm.tsx';
import { InRoom } from './InRoom.tsx';
import { NoServer } from './NoServer.tsx';
import { useLeftUnattended } from './use-left-unattended.ts';
import { WaysBack } from './WaysBack.tsx';

/** `#/join` asks for a code, and `#/join/CODE` is that table or class, from signing in to its last game. */
export default function Join({ route }: { route: Route }) {
  const [typed, second] = route.rest;
  const personalCode = route.screen === 'card' ? second : undefined;
  const code = readCode(typed ?? '');
  const isResumed = second === 'me';
  const [entry, setEntry] = useState<{ number: number; code?: string; lost?: boolean }>({
    number: 0,
  });

  // A reload skips this, and so goes straight back in. Whoever comes by any other way is asked who they are.
  useLayoutEffect(() => (code ? () => releaseToken(code) : undefined), [code]);

  function signOut({ lost = false, toPartner = false } = {}) {
    if (!code) return;

    if (toPartner) passToPartner(code);
    else releaseToken(code);
    clearAnnouncements();
    if (!toPartner && location.hash.startsWith(routes.join(code, 'me'))) go(routes.join(code), { replace: true });
    setEntry(({ number }) => ({ number: number + 1, code, lost }));
  }

  useLeftUnattended(code, () => signOut());

  // The class's link or a login card, opened in a tab that a pupil has used, may be the next child's.
  const isNextChild = code !== undefined && !isResumed && signInTo(code)?.pupil !== undefined;
  useLayoutEffect(() => {
    if (isNextChild) signOut();
  }, [isNextChild]);
  if (isNextChild) return null;

  // Someone with a place waits for the server to come back, and homework that has been seen here can be done without it.
  if (hasServer.value === false && !(code && (tokenInUse(code) || seenPupils(code)?.length !== 0))) return <NoServer />;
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

  const { lost = false } = entry.code === code ? entry : {};
  return <InRoom key={`${code} ${entry.number}`} {...{ code, personalCode, lost }} onSignOut={signOut} />;
}
