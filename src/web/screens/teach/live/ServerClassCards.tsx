import { useEffect, useState } from 'preact/hooks';
import { newToken } from '../../../../protocol/codes.ts';
import type { Reason } from '../../../../protocol/refusals.ts';
import type { ClassSummary } from '../../../../protocol/views.ts';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { forgetClass, type KeptClass, keepClass, keptClasses, noteClassName } from '../../../client/classes.ts';
import { useAbout } from '../../../client/invitation.ts';
import { chosenSettings } from '../../../client/settings.ts';
import type { Channel } from '../../../client/socket/channel.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { wordRefusal } from '../../../messages/refusals.ts';
import { go } from '../../../platform/location.ts';
import { storageIsKept } from '../../../platform/persistence.ts';
import { routes } from '../../../routes.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Grid, Notice, Row, Stack } from '../../../ui/Layout.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { KeyForm } from './KeyForm.tsx';
import { classTitle, keptUntil } from './teaching.ts';
import { t } from './words.ts';

/** The part of Teach a class that needs a server. It is a file of its own so that the offline copy can leave it out. */
export default function Classes() {
  const { channel, ...state } = useChannel();
  const summaries = useSummaries(channel);
  const keepDays = useAbout()?.keepDays.class;
  // Its secret stays on the device, since a server that has lost a class may yet get it back from a backup.
  const classes = keptClasses().filter(({ code }) => summaries[code] !== 'gone');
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
      <Grid column="18rem" gap={5}>
        {classes.length > 0 && (
          <Stack as="ul" style={{ display: 'contents' }} aria-label={t('yourClasses')}>
            {classes.map((kept) => (
              <Kept key={kept.code} {...kept} summary={summaries[kept.code]} keepDays={keepDays} />
            ))}
          </Stack>
        )}
        <Stack gap={2}>
          {classes.length > 0 && <h3>{t('anotherClass')}</h3>}
          <Button big look={classes.length === 0 ? 'primary' : undefined} onClick={open}>
            {t('open')}
          </Button>
          {reason && <Notice role="alert">{wordRefusal(reason)}</Notice>}
          <KeyForm />
        </Stack>
      </Grid>
      {classes.length > 0 && !storageIsKept.value && <Soft>{t('yourClasses.notKept')}</Soft>}
    </>
  );
}

type Summary = ClassSummary | 'gone' | undefined;

function useSummaries(channel: Channel): Record<string, Summary> {
  const [summaries, setSummaries] = useState<Record<string, Summary>>({});
  useEffect(() => {
    for (const { code, secret } of keptClasses()) {
      channel.ask('peek-class', { secret }).then((reply) => {
        if (!reply.ok && reply.reason !== 'not-found') return;
        noteClassName(code, reply.ok ? reply.summary.name : '');
        setSummaries((known) => ({ ...known, [code]: reply.ok ? reply.summary : 'gone' }));
      });
    }
  }, []);
  return summaries;
}

function Kept({ summary, keepDays, ...kept }: KeptClass & { summary: Summary; keepDays: number | undefined }) {
  const { code } = kept;
  const known = typeof summary === 'object' &&
    keepDays !== undefined && { count: summary.pupils, date: keptUntil(summary.usedAt, keepDays) };
  const setAside = typeof summary === 'object' && summary.setAside;
  return (
    <Stack as="li" gap={2}>
      <h3 translate={false}>{classTitle(kept)}</h3>
      {known && <Soft>{t(setAside ? 'summary.setAside' : 'summary', known)}</Soft>}
      <LinkButton look="primary" href={routes.teach(code)}>
        {t(setAside ? 'bringBack' : 'meetAgain')}
      </LinkButton>
      <Row fill gap={1}>
        <LinkButton href={routes.teach(code, 'report')}>{t('tab.report')}</LinkButton>
        <Confirm look="quiet" action={t('forget')} warning={t('forget.warning')} onConfirm={() => forgetClass(code)} />
      </Row>
    </Stack>
  );
}
