import { common } from '../messages/common.ts';
import { Trouble } from '../parts/lazy.tsx';
import { Page } from '../parts/Page.tsx';
import { t } from './words.ts';

/** A server that is down for a moment looks the same from here as none at all, so it offers another try. */
export function NoServer() {
  return (
    <Page title={t('title')} width="narrow">
      <Trouble message={common('needsServer')} />
      <p class="soft">{t('noServer.wifi')}</p>
    </Page>
  );
}
