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
import { Page } from '../../ui/Page.tsx';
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
      {notice && <p class="notice">{notice}</p>}
      {classes.length > 0 ? (
        <section class="stack">
          <h2>{t('yourClasses')}</h2>
          <ul class="teach-list stack">
            {classes.map((kept) => (
              <Kept key={kept.code} {...kept} />
            ))}
          </ul>
          <h2>{t('anotherClass')}</h2>
        </section>
      ) : (
        <ol class="teach-list teach-steps">
          {STEPS.map(([step, animal]) => (
            <li key={step} class="panel">
              <Animal animal={animal} />
              <h2>{t(`step.${step}`)}</h2>
              <p>{t(`step.${step}.how`)}</p>
            </li>
          ))}
        </ol>
      )}
      {hasServer.value === false ? (
        <p class="notice">{common('needsServer')}</p>
      ) : (
        <OpenClass first={classes.length === 0} />
      )}
      <p class="soft teach-centred">
        {t('noAccounts')} <a href={routes.privacy()}>{t('privacy')}</a>
      </p>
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
      <button type="button" class={first ? 'primary big' : 'big'} onClick={open}>
        {t('open')}
      </button>
      {reason && (
        <p class="notice" role="alert">
          {wordRefusal(reason)}
        </p>
      )}
    </>
  );
}

function Kept({ code, keptAt }: KeptClass) {
  return (
    <li class="panel teach-bar">
      <div>
        <h3>{t('class', { code: writeCode(code) })}</h3>
        <p class="soft">{t('since', { date: writeDate(keptAt) })}</p>
        <Confirm
          class="quiet teach-forget"
          action={t('forget')}
          warning={t('forget.warning')}
          onConfirm={() => forgetClass(code)}
        />
      </div>
      <a class="button primary" href={routes.teach(code)}>
        {t('meetAgain')}
      </a>
      <a class="button" href={routes.teach(code, 'report')}>
        {t('tab.report')}
      </a>
    </li>
  );
}
