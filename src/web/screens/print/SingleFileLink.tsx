import { hasServer } from '../../client/server.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/offline.json';
import { LinkButton } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';

const t = catalogue('offline', english);

export function SingleFileLink() {
  if (!hasServer.value) return null;
  return (
    <Panel>
      <h2>{t('file.title')}</h2>
      <p>{t('file.about')}</p>
      <LinkButton href="one-hundred.html" download="one-hundred.html">
        {t('file.download')}
      </LinkButton>
    </Panel>
  );
}
