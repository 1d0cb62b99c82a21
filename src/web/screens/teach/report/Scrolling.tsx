import type { ComponentChildren } from 'preact';

/** Lets a wide table scroll sideways by itself on a small screen, by keyboard too. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
    <section class="report-scrolling" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
