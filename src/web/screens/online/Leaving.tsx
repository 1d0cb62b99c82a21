import { t } from '../../messages/online.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft } from '../../ui/Text.tsx';
import type { Act } from './use-act.ts';

/** Asks a friend who is leaving whether their seat should be kept. */
export function Leaving({ act, onClose }: { act: Act; onClose(): void }) {
  async function leaveForGood() {
    onClose();
    if (await act({ type: 'leave' })) go(routes.home());
  }

  return (
    <Dialog title={t('leave.title')} onClose={onClose}>
      <Question name="leave">
        <Stack>
          <Button onClick={() => go(routes.home())}>{t('leave.forNow')}</Button>
          <Soft>{t('leave.forNow.means')}</Soft>
          <Button look="danger" onClick={leaveForGood}>
            {t('leave')}
          </Button>
          <Soft>{t('leave.means')}</Soft>
        </Stack>
      </Question>
    </Dialog>
  );
}
