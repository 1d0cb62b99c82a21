import { keptClasses } from '../../client/classes.ts';
import type { Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { ClassScreens } from './ClassScreens.tsx';
import { t } from './words.ts';

/** `#/teach/CODE/…`, for a class whose secret this device has. */
export default function Teach({ route }: { route: Route }) {
  const [code, ...place] = route.rest;
  const kept = keptClasses().find((each) => each.code === code);
  if (kept) return <ClassScreens key={kept.secret} kept={kept} place={place} />;
  return (
    <Page title={t('title')} width="narrow">
      <Notice>{t('notOnThisDevice')}</Notice>
      <LinkButton href={routes.teach()}>{t('title')}</LinkButton>
    </Page>
  );
}
