import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hush, readAloud } from '../../ui/announce.ts';
import css from './speech.module.css';

/** A speech bubble beside a picture. It is its own live region, because an open dialog silences the page's. */
export function Speech({ speaker, children }: { speaker: ComponentChildren; children: ComponentChildren }) {
  const bubble = useRef<HTMLDivElement>(null);
  const said = useRef('');
  useEffect(() => {
    const lines = bubble.current?.closest('dialog:not([open])') ? [] : [...(bubble.current?.childNodes ?? [])];
    const words = lines.map((line) => line.textContent).join('\n');
    if (words === said.current) return;
    said.current = words;
    if (!words) return;
    // Behind no dialog, the board is speaking too, and must be let finish.
    if (bubble.current?.closest('dialog')) hush();
    readAloud(words);
  });

  return (
    <div class={css.speech}>
      {speaker}
      <div ref={bubble} role="status">
        {children}
      </div>
    </div>
  );
}
