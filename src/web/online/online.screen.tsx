import './online.css';
import { useEffect, useState } from 'preact/hooks';
import { pickFrom } from '../../coach/seeds.ts';
import { ANIMALS } from '../../table/players.ts';
import { secureRandom } from '../device/ids.ts';
import { Page } from '../parts/Page.tsx';
import { chosenSettings } from '../settings/chosen.ts';
import { go } from '../shell/route.ts';
import { hasServer } from '../shell/server.ts';
import { CodeForm } from './CodeForm.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import { NoServer } from './NoServer.tsx';
import { wordRefusal } from './refusals.ts';
import { holdToken, spareToken } from './tickets.ts';
import { useLine } from './use-line.ts';
import { WaysBack } from './WaysBack.tsx';
import { t } from './words.ts';

/** "Play online" asks nothing: it makes a table and goes there. */
export default function Online() {
  return hasServer.value === false ? <NoServer /> : <NewTable />;
}

function NewTable() {
  const { line, ...state } = useLine();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    let wanted = true;
    const token = spareToken();
    const animal = pickFrom(ANIMALS, secureRandom);
    line.ask('open-table', { token, animal, settings: chosenSettings.value }).then((reply) => {
      if (!wanted) return;
      if (!reply.ok) return setRefusal(reply.reason);
      holdToken(reply.code, token);
      go(`/join/${reply.code}`, { replace: true });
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
          <p class="notice" role="alert">
            {wordRefusal(refusal)}
          </p>
          <CodeForm />
          <WaysBack />
        </>
      ) : (
        <p class="loading">{t('making')}</p>
      )}
    </Page>
  );
}
