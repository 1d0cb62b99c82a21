import { useState } from 'preact/hooks';
import { QrCode } from '../online/QrCode.tsx';
import { CopyLink } from '../parts/CopyLink.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Private } from './Private.tsx';
import type { Teaching } from './teaching.ts';
import { useReachable } from './use-reachable.ts';
import { t } from './words.ts';

/** The secret is drawn only when asked for, since a laptop's screen is often mirrored on the wall. */
export function TeachersLink({ view, secret }: Teaching) {
  const [shown, setShown] = useState(false);
  const link = useReachable(view.code)(`/teacher/${secret}`);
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
