import { useState } from 'preact/hooks';
import { useReachable } from '../../client/invitation.ts';
import { QrCode } from '../../game/room/QrCode.tsx';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Panel } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Private } from './Private.tsx';
import type { Teaching } from './teaching.ts';
import { t } from './words.ts';

/** The secret is drawn only when asked for, since a laptop's screen is often mirrored on the wall. */
export function TeachersLink({ view, secret }: Teaching) {
  const [shown, setShown] = useState(false);
  const link = useReachable(view.code)(routes.teacher(secret));
  return (
    <Panel spread as="section">
      <div>
        <h2>{t('link')}</h2>
        <Soft>{t('link.why')}</Soft>
      </div>
      <Button onClick={() => setShown(true)}>{t('link.show')}</Button>
      {shown && (
        <Dialog title={t('link')} onClose={() => setShown(false)}>
          <Private>
            <Notice>{t('link.warning')}</Notice>
            <CopyLink label={t('link')} link={link} />
            <details>
              <summary>{t('link.phone')}</summary>
              <QrCode link={link} label={t('link.qr')} />
            </details>
          </Private>
        </Dialog>
      )}
    </Panel>
  );
}
