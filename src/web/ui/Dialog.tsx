import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../messages/common.ts';
import css from './Dialog.module.css';
import { Row, Stack } from './Layout.tsx';

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape closes it, and the focus goes back to where it was. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>('[data-focus]') ?? element?.querySelector('h2'))?.focus();
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} class={clsx(css.dialog, wide && css.wide)} aria-labelledby={id} onCancel={onClose}>
      <Row class={css.top}>
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" onClick={onClose}>
          {common('close')}
        </button>
      </Row>
      <Stack>{children}</Stack>
    </dialog>
  );
}
