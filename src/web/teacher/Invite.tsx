import type { Network } from '../../protocol/about.ts';
import { writeCode } from '../../protocol/codes.ts';
import { invitationTo, toType } from '../client/invitation.ts';
import { pickedNetwork } from '../client/server.ts';
import { t } from '../messages/online.ts';
import { Select } from '../ui/Choices.tsx';
import { CopyLink } from '../ui/CopyLink.tsx';
import { Field } from '../ui/Field.tsx';
import { Notice, Row, Stack } from '../ui/Layout.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import css from './Invite.module.css';

/** The three ways into a room: its code, a link and a QR code. Its size follows `--invite-code`, `-qr` and `-address`. */
export function Invite({ code, projected }: { code: string; projected?: boolean }) {
  const invitation = invitationTo(code);
  const isReachable = invitation && !invitation.noAddress;
  return (
    <Stack gap={2}>
      <Row centred>
        <Stack gap={1}>
          <p>{t('invite.code')}</p>
          <p class={css.code} translate={false}>
            {writeCode(code)}
          </p>
          {invitation && (
            <a class={css.link} href={invitation.link} target="_blank" rel="noopener">
              {t('invite.link')}
            </a>
          )}
        </Stack>
        {isReachable && <QrCode link={invitation.link} label={t('invite.qr')} />}
      </Row>
      {isReachable && <p class={css.address}>{t('invite.where', { address: invitation.address })}</p>}
      {invitation?.networks && <PickNetwork networks={invitation.networks} link={invitation.link} />}
      {isReachable && !projected && <CopyLink label={t('invite.send')} link={invitation.link} />}
      {invitation?.noAddress && <Notice>{t(`invite.${invitation.noAddress}`)}</Notice>}
    </Stack>
  );
}

/** The server can only guess which of its networks the pupils are on. */
function PickNetwork({ networks, link }: { networks: Network[]; link: string }) {
  return (
    <details class={css.networks}>
      <summary>{t('invite.another')}</summary>
      <Field label={t('invite.network')}>
        <Select
          translate={false}
          options={networks}
          value={networks.find(({ address }) => link.startsWith(address))}
          label={({ adapter, address }) => `${adapter}: ${toType(address)}`}
          idOf={({ address }) => address}
          onChange={pickedNetwork.write}
        />
      </Field>
    </details>
  );
}
