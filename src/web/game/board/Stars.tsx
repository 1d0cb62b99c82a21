import { t } from './words.ts';

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })}>
      {Array.from({ length: count }, (_, star) => (
        <svg key={star} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2l3 6.6l7 .9l-5.2 4.9l1.4 7.1l-6.2-3.5l-6.2 3.5l1.4-7.1L2 9.5l7-.9z" />
        </svg>
      ))}
    </span>
  );
}
