import { clsx } from 'clsx/lite';
import { type ButtonHTMLAttributes, type ComponentChildren, createContext, type HTMLAttributes } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { afterPaint } from '../platform/after-paint.ts';
import css from './Button.module.css';
import { SETTLE_MS, Settled } from './Question.tsx';

export interface Looks {
  look?: 'primary' | 'gold' | 'ink' | 'danger' | 'quiet' | 'vacant';
  big?: boolean;
  class?: string;
}

const classOf = (look: Looks['look'], big?: boolean, own?: string) =>
  clsx(css.button, look && css[look], big && css.big, own);

/** Where a tap brings much work, a button first shows that it has been taken, and acts once that is painted. */
export const RepliesFirst = createContext(false);

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'class'> &
  Looks & {
    /** A button that replies first stays down until what this gives has resolved. */
    onClick?(event: MouseEvent): unknown;
    /** What it does is as small as a reply, so it never waits for one. */
    atOnce?: boolean;
    /** For a button that stays put, where a double tap would otherwise count twice. */
    once?: boolean;
  };

/** A button that, inside a `Question`, does nothing until the question has settled. */
export function Button({ onClick, once, atOnce, look, big, class: own, ...attributes }: Props) {
  const settled = useContext(Settled);
  const repliesFirst = useContext(RepliesFirst) && !atOnce;
  const isWaiting = useRef(false);
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  // A click does not say what made it: on an iPad its `detail` is no guide.
  const byPointer = useRef(false);

  function tap(event: MouseEvent) {
    const repeat = once && byPointer.current && event.timeStamp - lastTap.current < SETTLE_MS;
    byPointer.current = false;
    lastTap.current = event.timeStamp;
    if (!settled || repeat || !onClick || isWaiting.current) return;
    if (repliesFirst) replyThenAct(event);
    else onClick(event);
  }

  async function replyThenAct(event: MouseEvent) {
    // Set on the element, so that the reply redraws nothing.
    const { dataset } = event.currentTarget as HTMLElement;
    dataset.taken = '';
    isWaiting.current = true;
    await afterPaint();
    isWaiting.current = false;
    try {
      await onClick?.(event);
    } finally {
      delete dataset.taken;
    }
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
