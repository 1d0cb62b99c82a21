import './coach.css';
import bear from '@twemoji/svg/1f43b.svg';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hush, readAloud } from '../../ui/announce.ts';

/** A speech bubble. It is its own live region, because an open dialog silences the page's. */
export function CoachSays({ children }: { children: ComponentChildren }) {
  const bubble = useRef<HTMLDivElement>(null);
  const said = useRef('');
  useEffect(() => {
    const words = [...(bubble.current?.childNodes ?? [])].map((line) => line.textContent).join('\n');
    if (words === said.current) return;
    said.current = words;
    hush();
    readAloud(words);
  });

  return (
    <div class="speech coach-says">
      <img class="animal" src={bear} alt="" />
      <div ref={bubble} class="bubble" role="status">
        {children}
      </div>
    </div>
  );
}
