import { t } from '../../messages/online.ts';
import { ClassHomeworkLinks } from '../../practice/homework/ClassHomeworkLinks.tsx';
import { Trouble } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';

/** A server that is down for a moment looks the same from here as none at all, so it offers another try. */
export function NoServer() {
  return (
    <Page title={t('title')} width="narrow">
      <ClassHomeworkLinks />
      <Trouble message={t('needsServer')} />
      <Soft>{t('noServer.wifi')}</Soft>
    </Page>
  );
}
