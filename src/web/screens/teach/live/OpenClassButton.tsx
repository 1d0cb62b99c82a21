import { useState } from 'preact/hooks';
import { newToken } from '../../../../protocol/codes.ts';
import type { Reason } from '../../../../protocol/refusals.ts';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { keepClass } from '../../../client/classes.ts';
import { chosenSettings } from '../../../client/settings.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { wordRefusal } from '../../../messages/refusals.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Layout.tsx';
import { KeyForm } from './KeyForm.tsx';
import { t } from './words.ts';

/** Makes a class on the server, and keeps its key. One secret however often it is called, so one class. */
export function useNewServerClass() {
  const { channel, ...state } = useChannel();
  const [secret] = useState(newToken);

  async function make() {
    const reply = await channel.ask('open-class', { secret, settings: chosenSettings.value });
    if (reply.ok) keepClass(reply.code, secret);
    return { ...reply, secret };
  }
  return { make, state };
}

export default function OpenClassButton({ isFirst }: { isFirst: boolean }) {
  const { make, state } = useNewServerClass();
  const [reason, setReason] = useState<Reason>();

  async function open() {
    const reply = await make();
    if (reply.ok) go(routes.teach(reply.code));
    else setReason(reply.reason);
  }

  return (
    <>
      <Button big look={isFirst ? 'primary' : undefined} onClick={open}>
        {t('open')}
      </Button>
      {reason && <Notice role="alert">{wordRefusal(reason)}</Notice>}
      <KeyForm />
      <LinkNotice {...state} />
    </>
  );
}
