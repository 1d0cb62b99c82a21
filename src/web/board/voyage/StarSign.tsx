import css from './voyage.module.css';

/** One still to earn is an empty outline. */
export function StarSign({ earned }: { earned: boolean }) {
  return (
    <svg class={earned ? css.star : css.empty} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l3.1 6.4l7 1l-5.1 4.9l1.2 7L12 18l-6.2 3.3l1.2-7L1.9 9.4l7-1z" />
    </svg>
  );
}
