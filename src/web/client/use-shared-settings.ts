import { useState } from 'preact/hooks';
import type { Settings } from '../../table/settings.ts';

/** Settings that the server keeps. A change shows until it is answered, so that a second builds on the first. */
export function useSharedSettings(kept: Settings, send: (settings: Settings) => Promise<unknown>) {
  const [asked, setAsked] = useState<Settings>();

  async function change(next: Settings) {
    setAsked(next);
    await send(next);
    setAsked((latest) => (latest === next ? undefined : latest));
  }

  return [asked ?? kept, change] as const;
}
