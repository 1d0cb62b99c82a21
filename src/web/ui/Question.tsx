import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Longer than the gap inside a double tap, and shorter than it takes to read a new question. */
export const SETTLE_MS = 450;

/** Counts the parts that were drawn late, since one may bring what should have the focus. */
export const lateParts = signal(0);

export const Settled = createContext(true);

interface Props {
  /** Changes when a new question is asked. */
  name: string;
  class?: string;
  /** Nothing is being asked just now, so the focus only has to stay nearby. */
  passive?: boolean;
  children: ComponentChildren;
}

/**
 * One question at a time. When it changes, its `Button`s ignore taps until the tapping has stopped, so the
 * tail of a double tap never answers it, and the focus goes to its `data-focus` element.
 */
export function Question({ name, passive, children, ...attributes }: Props) {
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
    const around = box.current;
    const openDialog = document.querySelector('dialog[open]');
    if (!around || (openDialog && !openDialog.contains(around))) return;
    const next = passive ? null : around.querySelector<HTMLElement>('[data-focus]');
    const focused = document.activeElement;
    const adrift = focused === document.body || focused === around;
    // Once a question has settled, the focus stays wherever the player has put it.
    if (settled && !adrift) return;
    // A screen reader would call a button "dimmed" if it had the focus while waiting.
    const waits = (element: Element | null) => !settled && element instanceof HTMLButtonElement;
    const target = next && !waits(next) ? next : around;
    const belongsHere = next || adrift || (waits(focused) && around.contains(focused));
    // Focusing forces a layout, even where the focus is already, as it is from one sum to the next.
    if (belongsHere && target !== focused) target.focus({ preventScroll: target === around });
  }, [name, settled, lateParts.value]);

  // Whatever had the focus may have gone without the question changing, as "Skip ahead" does.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });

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
