import { useState } from 'preact/hooks';
import { common } from '../messages/common.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Question } from '../parts/Question.tsx';

interface Props {
  action: string;
  warning: string;
  class?: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone, which says what will happen and asks again. */
export function Confirm({ action, warning, onConfirm, ...attributes }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);

  function confirm() {
    close();
    onConfirm();
  }

  return (
    <>
      <Button {...attributes} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Dialog title={action} onClose={close}>
          <p>{warning}</p>
          <Question name={action} class="button-row">
            <Button onClick={close}>{common('cancel')}</Button>
            <Button class="danger" onClick={confirm}>
              {action}
            </Button>
          </Question>
        </Dialog>
      )}
    </>
  );
}
