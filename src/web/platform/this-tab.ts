import { effect, signal } from '@preact/signals';
import { route } from './location.ts';

/** Chromium gives every local file the same storage, so any of them could read what this one left there. */
export const IS_FROM_FILE = import.meta.env.MODE === 'single-file' && location.protocol === 'file:';

/** What a local file keeps in its entry of the tab's history, which outlives a reload and no other page can read. */
export const thisTab = signal<{ key?: Uint8Array<ArrayBuffer>; hasUnsaved?: boolean }>({});

if (IS_FROM_FILE) {
  thisTab.value = history.state?.thisTab ?? {};
  const note = () => history.replaceState({ ...history.state, thisTab: thisTab.value }, '');
  // Each new address has a new entry.
  effect(() => void (route.value && note()));
  addEventListener('beforeunload', (event) => {
    note();
    if (!thisTab.value.hasUnsaved) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  });
}
