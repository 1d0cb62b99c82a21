import { common } from '../messages/common.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Question } from './Question.tsx';

export interface Check {
  title: string;
  warning: string;
  /** The label of the button that goes ahead. */
  yes: string;
  action(): void;
}

/** Asks before something that cannot be undone. */
export function AreYouSure({ title, warning, yes, action, onClose }: Check & { onClose(): void }) {
  function agree() {
    onClose();
    action();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <Question name={title} class="button-row">
        <Button onClick={onClose}>{common('cancel')}</Button>
        <Button class="danger" onClick={agree}>
          {yes}
        </Button>
      </Question>
    </Dialog>
  );
}
