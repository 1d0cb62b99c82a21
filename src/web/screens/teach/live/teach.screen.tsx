import { readCode } from '../../../../protocol/codes.ts';
import { serverEntry } from '../../../client/all-classes.ts';
import { keptClasses } from '../../../client/classes.ts';
import type { Route } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { classTitle } from '../../../teacher/class/words.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Panel } from '../../../ui/Layout.tsx';
import { Page } from '../../../ui/Page.tsx';
import { KeyForm } from './KeyForm.tsx';
import { ServerClass } from './ServerClass.tsx';
import { t } from './words.ts';

/** `#/teach/CODE/…`, for a class whose secret this device has. */
export default function Teach({ route }: { route: Route }) {
  const [code = '', ...place] = route.rest;
  const kept = keptClasses().find((each) => each.code === code);
  if (kept) return <ServerClass key={kept.secret} kept={kept} place={place} />;
  // Most likely a pupil, who has copied the address from the projector.
  const found = readCode(code);
  return (
    <Page title={found ? classTitle(serverEntry({ code: found })) : t('title')} width="narrow">
      <LinkButton look="primary" big href={routes.join(found)}>
        {t('joinInstead')}
      </LinkButton>
      <Panel>
        <p>{t('notOnThisDevice')}</p>
        <KeyForm />
      </Panel>
    </Page>
  );
}
