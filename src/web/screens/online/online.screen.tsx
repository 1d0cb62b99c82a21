import { useEffect, useState } from 'preact/hooks';
import { pickFrom } from '../../../coach/random.ts';
import { ANIMALS } from '../../../table/players.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { currentPlayer } from '../../client/players.ts';
import { hasServer } from '../../client/server.ts';
import { chosenSettings } from '../../client/settings.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { holdToken, spareToken } from '../../client/tickets.ts';
import { t } from '../../messages/online.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { secureRandom } from '../../platform/random.ts';
import { routes } from '../../routes.ts';
import { Notice } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Text.tsx';
import { CodeForm } from './CodeForm.tsx';
import { NoServer } from './NoServer.tsx';
import { WaysBack } from './WaysBack.tsx';

/** "Play online" asks nothing: it makes a table and goes there. */
export default function Online() {
  return hasServer.value === false ? <NoServer /> : <NewTable />;
}

function NewTable() {
  const { channel, ...state } = useChannel();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    let wanted = true;
    const token = spareToken();
    const { animal = pickFrom(ANIMALS, secureRandom), name } = currentPlayer() ?? {};
    channel.ask('open-table', { token, animal, name, settings: chosenSettings.value }).then((reply) => {
      if (!wanted) return;
      if (!reply.ok) return setRefusal(reply.reason);
      holdToken(reply.code, token);
      go(routes.join(reply.code), { replace: true });
    });
    return () => {
      wanted = false;
    };
  }, []);

  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      {refusal ? (
        <>
          <Notice role="alert">{wordRefusal(refusal)}</Notice>
          <CodeForm />
          <WaysBack />
        </>
      ) : (
        <Loading>{t('making')}</Loading>
      )}
    </Page>
  );
}
