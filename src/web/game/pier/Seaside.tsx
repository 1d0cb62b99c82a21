import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sea } from '../../ui/Layout.tsx';
import css from './Seaside.module.css';

/** An island's own look. */
export interface Scenery {
  name: string;
  /** May set the colours of the sea and the sand. */
  class?: string | undefined;
  /** Drawn behind the piers. */
  children?: ComponentChildren;
}

interface Props {
  scenery?: Scenery | undefined;
  /** A row of small things along the top. */
  top: ComponentChildren;
  /** A strip of sand under the piers. */
  shore?: ComponentChildren;
  /** The one question being asked. It is laid out as a column, and its hint opens over the sea. */
  panel: ComponentChildren;
  /** The piers, whose size it sets. */
  children: ComponentChildren;
}

/** A whole screen: piers in the sea, beside or above a panel. */
export function Seaside({ scenery, top, shore, panel, children }: Props) {
  return (
    <main class={clsx(sea, css.seaside, scenery?.class)}>
      {scenery && (
        <div class={css.scenery} aria-hidden="true">
          {scenery.children}
        </div>
      )}
      <header class={css.top}>{top}</header>
      <div class={css.piers}>
        <NextFrame>{children}</NextFrame>
      </div>
      {shore && (
        <div class={css.shore}>
          <NextFrame>{shore}</NextFrame>
        </div>
      )}
      <div class={css.panel}>{panel}</div>
    </main>
  );
}

/** A tap is answered in the panel first. The piers take half a second to move, so nobody sees them start a frame late. */
function NextFrame({ children }: { children: ComponentChildren }) {
  const [drawn, setDrawn] = useState(children);
  // An observer first reports just after the next frame. A plain effect runs early if its parent is drawn twice.
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(() => setDrawn(children));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [children]);
  return drawn;
}
