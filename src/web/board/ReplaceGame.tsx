import { go } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Row } from '../ui/Layout.tsx';
import { Question } from '../ui/Question.tsx';
import { t } from './menu-words.ts';

/** Asks before a new game takes the place of an unfinished one. */
export default function ReplaceGame({ whose, onBegin, onClose }: { whose: string; onBegin(): void; onClose(): void }) {
  return (
    <Dialog title={t('replace')} onClose={onClose}>
      <p>
        {whose} {t('replace.why')}
      </p>
      <Question name="replace">
        <Row fill>
          <Button look="primary" onClick={() => go(routes.play())}>
            {t('replace.no')}
          </Button>
          <Button look="danger" onClick={onBegin}>
            {t('replace.yes')}
          </Button>
        </Row>
      </Question>
    </Dialog>
  );
}
