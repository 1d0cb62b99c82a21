import { hasServer } from '../../client/server.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/offline.json';

const t = catalogue('offline', english);

export function SingleFileLink() {
  if (!hasServer.value) return null;
  return (
    <div class="panel stack">
      <h2>{t('file.title')}</h2>
      <p>{t('file.about')}</p>
      <a class="button" href="one-hundred.html" download>
        {t('file.download')}
      </a>
    </div>
  );
}
