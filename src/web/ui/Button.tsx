import type { ButtonHTMLAttributes } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { SETTLE_MS, Settled } from './Question.tsx';

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> & {
  onClick?(event: MouseEvent): void;
  /** For a button that stays put, where a double tap would otherwise count twice. */
  once?: boolean;
};

/** A button that, inside a `Question`, does nothing until the question has settled. */
export function Button({ onClick, once, ...attributes }: Props) {
  const settled = useContext(Settled);
  const lastTap = useRef(Number.NEGATIVE_INFINITY);

  function tap(event: MouseEvent) {
    const repeat = once && event.detail > 0 && event.timeStamp - lastTap.current < SETTLE_MS;
    lastTap.current = event.timeStamp;
    if (settled && !repeat) onClick?.(event);
  }

  // Submitting is never held back: Enter in a field arrives as a click on its submit button.
  const waiting = !settled && attributes.type !== 'submit';
  return <button type="button" aria-disabled={waiting || undefined} {...attributes} onClick={tap} />;
}
