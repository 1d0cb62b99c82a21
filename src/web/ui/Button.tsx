import { clsx } from 'clsx/lite';
import type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import css from './Button.module.css';
import { SETTLE_MS, Settled } from './Question.tsx';

export interface Looks {
  look?: 'primary' | 'gold' | 'ink' | 'danger' | 'quiet' | 'vacant';
  big?: boolean;
  class?: string;
}

const classOf = (look: Looks['look'], big?: boolean, own?: string) =>
  clsx(css.button, look && css[look], big && css.big, own);

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'class'> &
  Looks & {
    onClick?(event: MouseEvent): void;
    /** For a button that stays put, where a double tap would otherwise count twice. */
    once?: boolean;
  };

/** A button that, inside a `Question`, does nothing until the question has settled. */
export function Button({ onClick, once, look, big, class: own, ...attributes }: Props) {
  const settled = useContext(Settled);
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  // A click does not say what made it: on an iPad its `detail` is no guide.
  const byPointer = useRef(false);

  function tap(event: MouseEvent) {
    const repeat = once && byPointer.current && event.timeStamp - lastTap.current < SETTLE_MS;
    byPointer.current = false;
    lastTap.current = event.timeStamp;
    if (settled && !repeat) onClick?.(event);
  }

  // Submitting is never held back: Enter in a field arrives as a click on its submit button.
  const waiting = !settled && attributes.type !== 'submit';
  return (
    <button
      type="button"
      aria-disabled={waiting || undefined}
      {...attributes}
      class={classOf(look, big, own)}
      onPointerDownCapture={() => {
        byPointer.current = true;
      }}
      onClick={tap}
    />
  );
}

type LinkProps = Omit<HTMLAttributes<HTMLAnchorElement>, 'class' | 'role'> &
  Looks & { href: string; download?: string; target?: '_blank'; children: ComponentChildren };

/** A link that looks like a button. */
export function LinkButton({ look, big, class: own, ...attributes }: LinkProps) {
  return <a {...attributes} class={classOf(look, big, own)} />;
}
