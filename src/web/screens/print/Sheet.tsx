import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { Logo } from '../../ui/Logo.tsx';
import { visuallyHidden } from '../../ui/Text.tsx';
import css from './paper.module.css';

interface Props {
  title: string;
  /** Stands at the end of the heading's line. */
  corner?: ComponentChildren;
  /** The page has no room for a heading, which only a screen reader then gets. */
  bare?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** One printed page. What is on it measures 190 × 254 mm, which Letter and A4 both hold without scaling. */
export function Sheet({ title, corner, bare, class: own, children }: Props) {
  return (
    <section class={css.sheet} aria-label={title}>
      <div class={clsx(css.face, own)}>
        <div class={bare ? visuallyHidden : css.top}>
          <Logo class={css.logo} />
          <h2>{title}</h2>
          {corner}
        </div>
        {children}
      </div>
    </section>
  );
}

/** A label, and a line to write on. */
export function Blank({ label }: { label: string }) {
  return <p class={css.blank}>{label}</p>;
}
