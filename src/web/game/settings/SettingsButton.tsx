import { useState } from 'preact/hooks';
import { common } from '../../messages/common.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';

const GameSettings = lazy(() => import('./GameSettings.tsx'));

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {common('settings')}
      </button>
      {open && (
        <Dialog title={common('settings')} onClose={() => setOpen(false)}>
          <GameSettings onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
