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
  /** The piers, whose size it sets. With none, the panel stands alone in the sea. */
  children?: ComponentChildren;
}

/** A whole screen: piers in the sea, beside or above a panel. */
export function Seaside({ scenery, top, shore, panel, children }: Props) {
  return (
    <main class={clsx(sea, css.seaside, !children && css.alone, scenery?.class)}>
      {scenery && (
        <div class={css.scenery} aria-hidden="true">
          {scenery.children}
        </div>
      )}
      <header class={css.top}>{top}</header>
      {children && <Following class={css.piers}>{children}</Following>}
      {shore && <Following class={css.shore}>{shore}</Following>}
      <div class={css.panel}>{panel}</div>
    </main>
  );
}

/** Two frames. The piers take half a second to move, so nobody sees them start this late. */
const FOLLOW_MS = 34;

/** Is redrawn just after the panel, so that a tap is answered there first. */
function Following({ children, class: own }: { children: ComponentChildren; class: string | undefined }) {
  const [drawn, setDrawn] = useState(children);
  useLayoutEffect(() => {
    // Unlike a timer, an animation counts from the next frame, however late that is.
    const wait = new Animation(new KeyframeEffect(null, null, FOLLOW_MS));
    wait.onfinish = () => setDrawn(children);
    wait.play();
    return () => wait.cancel();
  }, [children]);
  return (
    <div class={own} aria-busy={drawn !== children}>
      {drawn}
    </div>
  );
}
