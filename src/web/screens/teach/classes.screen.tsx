import { useState } from 'preact/hooks';
import { newToken, writeCode } from '../../../protocol/codes.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import { forgetClass, type KeptClass, keepClass, keptClasses } from '../../client/classes.ts';
import { chosenSettings } from '../../client/settings.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Notice, Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Confirm } from './Confirm.tsx';
import { writeDate } from './teaching.ts';
import { t } from './words.ts';

/** The part of Teach a class that needs a server. It is a file of its own so that the offline copy can leave it out. */
export default function Classes() {
  const classes = keptClasses();
  return (
    <>
      <OpenClass first={classes.length === 0} />
      {classes.length > 0 && (
        <>
          <h3>{t('yourClasses')}</h3>
          <Stack as="ul">
            {classes.map((kept) => (
              <Kept key={kept.code} {...kept} />
            ))}
          </Stack>
        </>
      )}
    </>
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
