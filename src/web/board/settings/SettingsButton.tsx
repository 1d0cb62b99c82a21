import { useState } from 'preact/hooks';
import { common } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { SettingsProps } from './GameSettings.tsx';

const GameSettings = lazy(() => import('./GameSettings.tsx'));

export function SettingsButton(props: SettingsProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{common('settings')}</Button>
      {open && (
        <Dialog title={common('settings')} onClose={() => setOpen(false)}>
          <GameSettings {...props} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
