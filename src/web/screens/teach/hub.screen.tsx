import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Animal as Kind } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { keptClasses } from '../../client/classes.ts';
import { hasServer, lacksDatabase } from '../../client/server.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/teach-hub.json';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Grid, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';

const t = catalogue('teach-hub', english);

/** Where a teacher starts. `classes` is the part that needs a server, and is drawn only if there is one. */
export default function TeachHub({ classes }: { classes: ComponentChildren }) {
  // A teacher who has classes comes back for them, so they go first, with room to stand side by side.
  const [returning] = useState(() => keptClasses().length > 0);
  const devices = (
    <Start name="devices" animal="fox">
      {hasServer.value && classes}
      {hasServer.value === false && <Soft>{t(lacksDatabase.value ? 'noDatabase' : 'noServer')}</Soft>}
    </Start>
  );
  return (
    <Page title={t('title')} width="wide">
      {returning && devices}
      <Grid column="18rem" gap={4}>
        <Start name="projector" animal="owl">
          <LinkButton look="primary" big href={routes['whole-class']()}>
            {t('wholeClass')}
          </LinkButton>
          <LinkButton href={routes['make-100']()}>{t('puzzle')}</LinkButton>
        </Start>
        {!returning && devices}
        <Start name="homework" animal="frog">
          <LinkButton look="gold" big href={routes['set-homework']()}>
            {t('setHomework')}
          </LinkButton>
          <LinkButton href={routes['hand-ins']()}>{t('handIns')}</LinkButton>
        </Start>
        <Start name="paper" animal="turtle">
          <LinkButton big href={routes.print()}>
            {t('print')}
          </LinkButton>
        </Start>
      </Grid>
      <Soft>
        {t('noAccounts')} <a href={routes.privacy()}>{t('privacy')}</a>
      </Soft>
    </Page>
  );
}

interface StartProps {
  name: 'projector' | 'devices' | 'homework' | 'paper';
  animal: Kind;
  children: ComponentChildren;
}

/** One way to teach, named for what it needs. */
function Start({ name, animal, children }: StartProps) {
  return (
    <Panel as="section">
      <Row>
        <Animal animal={animal} />
        <h2>{t(`start.${name}`)}</h2>
      </Row>
      <p>{t(`start.${name}.about`)}</p>
      {children}
    </Panel>
  );
}
