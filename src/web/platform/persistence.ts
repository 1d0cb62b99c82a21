import { signal } from '@preact/signals';

/**
 * Whether the browser has promised not to erase this site's storage by itself. Without that promise, Safari does so
 * after seven days of use with no visit. Over plain HTTP there is nobody to ask.
 */
export const storageIsKept = signal(false);
void navigator.storage?.persisted?.().then(note, () => {});

let asked = false;

/** Call it once there is something worth keeping: Firefox puts the question to the user. */
export function askToKeepStorage(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().then(note, () => {});
}

function note(kept: boolean): void {
  storageIsKept.value ||= kept;
}
