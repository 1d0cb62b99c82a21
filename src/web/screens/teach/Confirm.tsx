import { useState } from 'preact/hooks';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';

interface Props {
  action: string;
  warning: string;
  class?: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone, which says what will happen and asks again. */
export function Confirm({ action, warning, onConfirm, ...attributes }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...attributes} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <AreYouSure title={action} warning={warning} yes={action} action={onConfirm} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
