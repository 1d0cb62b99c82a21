import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Question } from '../parts/Question.tsx';
import { go } from '../shell/route.ts';
import type { Act } from './use-act.ts';
import { t } from './words.ts';

/** Asks a friend who is leaving whether their seat should be kept. */
export function Leaving({ act, onClose }: { act: Act; onClose(): void }) {
  async function leaveForGood() {
    onClose();
    if (await act({ type: 'leave' })) go('/');
  }

  return (
    <Dialog title={t('leave.title')} onClose={onClose}>
      <Question name="leave" class="stack">
        <Button onClick={() => go('/')}>{t('leave.forNow')}</Button>
        <p class="soft">{t('leave.forNow.means')}</p>
        <Button class="danger" onClick={leaveForGood}>
          {t('leave')}
        </Button>
        <p class="soft">{t('leave.means')}</p>
      </Question>
    </Dialog>
  );
}
