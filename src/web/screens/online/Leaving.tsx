import { t } from '../../game/room/words.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Question } from '../../ui/Question.tsx';
import type { Act } from './use-act.ts';

/** Asks a friend who is leaving whether their seat should be kept. */
export function Leaving({ act, onClose }: { act: Act; onClose(): void }) {
  async function leaveForGood() {
    onClose();
    if (await act({ type: 'leave' })) go(routes.home());
  }

  return (
    <Dialog title={t('leave.title')} onClose={onClose}>
      <Question name="leave" class="stack">
        <Button onClick={() => go(routes.home())}>{t('leave.forNow')}</Button>
        <p class="soft">{t('leave.forNow.means')}</p>
        <Button class="danger" onClick={leaveForGood}>
          {t('leave')}
        </Button>
        <p class="soft">{t('leave.means')}</p>
      </Question>
    </Dialog>
  );
}
