import { clsx } from 'clsx/lite';
import { type ComponentChildren, createPortal } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../messages/common.ts';
import css from './Dialog.module.css';
import { Row, Stack } from './Layout.tsx';

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Makes it a note beside the page, which stays in use. While shut it is drawn ready, and its class must hide it. */
  aside?: { open: boolean; class: string | undefined };
  children: ComponentChildren;
}

/** Modal, and open for as long as it is drawn. Escape closes it, and the focus goes back to where it was. */
export function Dialog({ title, onClose, wide, aside, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const shut = aside?.open === false;
  const tabIndex = shut ? -1 : undefined;

  useLayoutEffect(() => {
    const element = dialog.current;
    if (shut) {
      // Safari gives a tapped button no focus, so there may have been none to go back to.
      element?.querySelector<HTMLElement>(':focus')?.blur();
      return undefined;
    }
    if (aside) element?.show();
    else element?.showModal();
    (element?.querySelector<HTMLElement>('[data-focus]') ?? element?.querySelector('h2'))?.focus();
    return () => element?.close();
  }, [shut]);

  const drawn = (
    <dialog
      ref={dialog}
      class={clsx(css.dialog, wide && css.wide, aside?.class)}
      aria-labelledby={id}
      aria-hidden={shut || undefined}
      tabIndex={tabIndex}
      onCancel={onClose}
      onKeyDown={({ key }) => aside && key === 'Escape' && onClose()}
    >
      <Row class={css.top}>
        <h2 id={id} tabIndex={-1} autofocus>
          {title}
        </h2>
        <button type="button" tabIndex={tabIndex} onClick={onClose}>
          {common('close')}
        </button>
      </Row>
      <Stack>{children}</Stack>
    </dialog>
  );
  // The polyfill has no top layer, so whatever holds the dialog could clip it or cover it.
  return aside || window.HTMLDialogElement ? drawn : createPortal(drawn, document.body);
}
