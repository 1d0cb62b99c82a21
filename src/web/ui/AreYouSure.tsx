import type { ComponentChildren } from 'preact';
import { common } from '../messages/common.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Row } from './Layout.tsx';
import { Question } from './Question.tsx';

export interface Check {
  title: string;
  warning: string;
  /** The label of the button that goes ahead. */
  yes: string;
  action(): void;
  /** Under the warning. */
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function AreYouSure({ title, warning, yes, action, children, onClose }: Check & { onClose(): void }) {
  function agree() {
    onClose();
    action();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      {children}
      <Question name={title}>
        <Row fill>
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button look="danger" onClick={agree}>
            {yes}
          </Button>
        </Row>
      </Question>
    </Dialog>
  );
}
