import { clsx } from 'clsx/lite';
import css from './Logo.module.css';

/** The game's name, which is the same in every language. */
export function Logo({ class: own }: { class?: string }) {
  return (
    <span class={clsx(css.logo, own)} lang="en" translate={false}>
      One Hundred<span>!</span>
    </span>
  );
}
