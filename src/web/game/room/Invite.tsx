import './invite.css';
import { writeCode } from '../../../protocol/codes.ts';
import { useInvitation } from '../../client/invitation.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { QrCode } from './QrCode.tsx';
import { t } from './words.ts';

/** The three ways into a room: its code, a link and a QR code. Its size follows `--invite-code` and `--invite-qr`. */
export function Invite({ code }: { code: string }) {
  const invitation = useInvitation(code);
  const reachable = invitation && !invitation.noAddress;
  return (
    <div class="invite stack">
      <div class="invite-ways">
        <div class="invite-words">
          <p>{t('invite.code')}</p>
          <p class="invite-code" translate={false}>
            {writeCode(code)}
          </p>
          {invitation && (
            <a href={invitation.link} target="_blank" rel="noopener">
              {t('invite.link')}
            </a>
          )}
        </div>
        {reachable && <QrCode link={invitation.link} />}
      </div>
      {reachable && <p class="invite-where soft">{t('invite.where', { address: invitation.address })}</p>}
      {reachable && <CopyLink label={t('invite.send')} link={invitation.link} />}
      {invitation?.noAddress && <p class="notice">{t(`invite.${invitation.noAddress}`)}</p>}
    </div>
  );
}
