import { useState } from 'preact/hooks';
import { useReachable } from '../../client/invitation.ts';
import { QrCode } from '../../game/room/QrCode.tsx';
import { routes } from '../../routes.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Private } from './Private.tsx';
import type { Teaching } from './teaching.ts';
import { t } from './words.ts';

/** The secret is drawn only when asked for, since a laptop's screen is often mirrored on the wall. */
export function TeachersLink({ view, secret }: Teaching) {
  const [shown, setShown] = useState(false);
  const link = useReachable(view.code)(routes.teacher(secret));
  return (
    <section class="panel teach-bar">
      <div>
        <h2>{t('link')}</h2>
        <p class="soft">{t('link.why')}</p>
      </div>
      <button type="button" onClick={() => setShown(true)}>
        {t('link.show')}
      </button>
      {shown && (
        <Dialog title={t('link')} onClose={() => setShown(false)}>
          <Private>
            <p class="notice">{t('link.warning')}</p>
            <CopyLink label={t('link')} link={link} />
            <details class="teach-qr">
              <summary>{t('link.phone')}</summary>
              <QrCode link={link} label={t('link.qr')} />
            </details>
          </Private>
        </Dialog>
      )}
    </section>
  );
}
