import { useState } from 'preact/hooks';
import { newToken, writeCode } from '../../../protocol/codes.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import { forgetClass, type KeptClass, keepClass, keptClasses } from '../../client/classes.ts';
import { hasServer } from '../../client/server.ts';
import { chosenSettings } from '../../client/settings.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { common } from '../../messages/common.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Confirm } from './Confirm.tsx';
import { writeDate } from './teaching.ts';
import { t } from './words.ts';

const STEPS = [
  ['show', 'owl'],
  ['start', 'fox'],
  ['read', 'frog'],
] as const;

export function Welcome({ notice }: { notice?: string }) {
  const classes = keptClasses();
  return (
    <Page title={t('title')}>
      {notice && <Notice>{notice}</Notice>}
      {classes.length > 0 ? (
        <Stack as="section">
          <h2>{t('yourClasses')}</h2>
          <Stack as="ul">
            {classes.map((kept) => (
              <Kept key={kept.code} {...kept} />
            ))}
          </Stack>
          <h2>{t('anotherClass')}</h2>
        </Stack>
      ) : (
        <Grid as="ol" column="16rem">
          {STEPS.map(([step, animal]) => (
            <Panel as="li" key={step} gap={2}>
              <Row gap={2}>
                <Animal animal={animal} />
                <h2>{t(`step.${step}`)}</h2>
              </Row>
              <p>{t(`step.${step}.how`)}</p>
            </Panel>
          ))}
        </Grid>
      )}
      {hasServer.value === false ? (
        <Notice>{common('needsServer')}</Notice>
      ) : (
        <OpenClass first={classes.length === 0} />
      )}
      <Soft>
        {t('noAccounts')} <a href={routes.privacy()}>{t('privacy')}</a>
      </Soft>
    </Page>
  );
}

function OpenClass({ first }: { first: boolean }) {
  const { channel, ...state } = useChannel();
  // One secret however often it is pressed, so one class.
  const [secret] = useState(newToken);
  const [reason, setReason] = useState<Reason>();

  async function open() {
    const reply = await channel.ask('open-class', { secret, settings: chosenSettings.value });
    if (!reply.ok) return setReason(reply.reason);
    keepClass(reply.code, secret);
    go(routes.teach(reply.code));
  }

  return (
    <>
      <LinkNotice {...state} />
      <Button big look={first ? 'primary' : undefined} onClick={open}>
        {t('open')}
      </Button>
      {reason && <Notice role="alert">{wordRefusal(reason)}</Notice>}
    </>
  );
}

function Kept({ code, keptAt }: KeptClass) {
  return (
    <Panel spread as="li">
      <div>
        <h3>{t('class', { code: writeCode(code) })}</h3>
        <Soft>{t('since', { date: writeDate(keptAt) })}</Soft>
        <Confirm look="quiet" action={t('forget')} warning={t('forget.warning')} onConfirm={() => forgetClass(code)} />
      </div>
      <LinkButton look="primary" href={routes.teach(code)}>
        {t('meetAgain')}
      </LinkButton>
      <LinkButton href={routes.teach(code, 'report')}>{t('tab.report')}</LinkButton>
    </Panel>
  );
}
