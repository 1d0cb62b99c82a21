// Fetched only where there is no `<dialog>`: Safari before 15.4.
import polyfill from 'dialog-polyfill';
import './dialog-polyfill.css';

/** Gives an element the polyfill's methods when it is first opened. They leave the focus, and throw at a second `close`. */
function adopt(dialog: HTMLDialogElement): void {
  polyfill.forceRegisterDialog(dialog);
  let opener: Element | null;
  for (const name of ['show', 'showModal'] as const) {
    const open = dialog[name];
    dialog[name] = () => {
      opener = document.activeElement;
      open();
    };
  }
  const { close } = dialog;
  dialog.close = () => {
    if (!dialog.open) return;
    close();
    if (opener instanceof HTMLElement) opener.focus();
  };
}

for (const name of ['show', 'showModal'] as const) {
  Object.assign(HTMLElement.prototype, {
    [name](this: HTMLDialogElement) {
      adopt(this);
      this[name]();
    },
  });
}
