import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { AreYouSure } from '../ui/AreYouSure.tsx';
import { Button, type Looks } from '../ui/Button.tsx';

interface Props extends Looks {
  action: string;
  warning: string;
  onConfirm(): void;
  /** What to offer first. */
  children?: ComponentChildren;
}

/** A button for something that cannot be undone, which says what will happen and asks again. */
export function Confirm({ action, warning, onConfirm, children, ...attributes }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...attributes} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <AreYouSure title={action} warning={warning} yes={action} action={onConfirm} onClose={() => setAsking(false)}>
          {children}
        </AreYouSure>
      )}
    </>
  );
}
