import { type ComponentChildren, createContext } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Longer than the gap inside a double tap, and shorter than it takes to read a new question. */
export const SETTLE_MS = 450;

export const Settled = createContext(true);

interface Props {
  /** Changes when a new question is asked. */
  name: string;
  class?: string;
  children: ComponentChildren;
}

/**
 * One question at a time. When it changes, its `Button`s ignore taps until the tapping has stopped, so the
 * tail of a double tap never answers it, and the focus goes to its `data-focus` element.
 */
export function Question({ name, children, ...attributes }: Props) {
  const [settledName, setSettledName] = useState<string>();
  const settled = settledName === name;
  const box = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function wait() {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setSettledName(name), SETTLE_MS);
  }

  useLayoutEffect(() => {
    setSettledName(undefined);
    wait();
    return () => clearTimeout(timer.current);
  }, [name]);

  useLayoutEffect(() => {
    const next = box.current?.querySelector<HTMLElement>('[data-focus]');
    const focused = document.activeElement;
    // Leave the focus alone in a dialog, and where the player has moved it within this question.
    if (!next || document.querySelector('dialog[open]')) return;
    if (next instanceof HTMLButtonElement) {
      // A screen reader would call a button "dimmed" if it had the focus while waiting.
      if (!settled) box.current?.focus({ preventScroll: true });
      else if (focused === box.current || focused === document.body) next.focus();
    } else if (!settled) next.focus();
  }, [name, settled]);

  function holdBackRepeats(event: KeyboardEvent) {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  }

  return (
    <div
      {...attributes}
      ref={box}
      tabIndex={-1}
      onClickCapture={settled ? undefined : wait}
      onKeyDownCapture={holdBackRepeats}
    >
      <Settled.Provider value={settled}>{children}</Settled.Provider>
    </div>
  );
}
