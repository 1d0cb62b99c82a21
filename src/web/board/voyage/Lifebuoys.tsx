import { t } from './island-words.ts';
import css from './prizes.module.css';

export function Lifebuoys({ left }: { left: number }) {
  return (
    <span class={css.lifebuoys} role="img" aria-label={t('sea.lifebuoys', { left })}>
      {[0, 1, 2].map((place) => (
        <svg key={place} viewBox="0 0 24 24" fill="none" data-lost={place >= left || undefined} aria-hidden="true">
          <circle cx="12" cy="12" r="8" stroke="#1f2a48" stroke-width="7.5" />
          <circle cx="12" cy="12" r="8" stroke="#fff" stroke-width="6" />
          <circle cx="12" cy="12" r="8" stroke="#e0443a" stroke-width="6" stroke-dasharray="6.28" />
        </svg>
      ))}
    </span>
  );
}
