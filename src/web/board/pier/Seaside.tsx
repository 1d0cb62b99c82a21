import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { RepliesFirst } from '../../ui/Button.tsx';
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
      {children && <div class={css.piers}>{children}</div>}
      {shore && <div class={css.shore}>{shore}</div>}
      <div class={css.panel}>
        <RepliesFirst.Provider value>{panel}</RepliesFirst.Provider>
      </div>
    </main>
  );
}
