import type { ComponentChildren } from 'preact';
import { Logo } from '../../ui/Page.tsx';

interface Props {
  name: string;
  title: string;
  /** Stands at the end of the heading's line. */
  corner?: ComponentChildren;
  /** The page has no room for a heading, which only a screen reader then gets. */
  bare?: boolean;
  children: ComponentChildren;
}

/** One printed page. What is on it measures 190 × 254 mm, which Letter and A4 both hold without scaling. */
export function Sheet({ name, title, corner, bare, children }: Props) {
  return (
    <section class={`sheet ${name}-sheet`}>
      <div class="sheet-face">
        <div class={bare ? 'unseen' : 'sheet-top'}>
          <Logo />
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
  return <p class="sheet-blank">{label}</p>;
}
