import { useState } from 'preact/hooks';
import { t } from '../home/words.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { lazy } from '../parts/lazy.tsx';

const GameSettings = lazy(() => import('./GameSettings.tsx'));

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t('settings')}
      </button>
      {open && (
        <Dialog title={t('settings')} onClose={() => setOpen(false)}>
          <GameSettings onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
