import { t } from './words.ts';

export function Stars({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <svg
      width={`${count * 1.2}em`}
      viewBox={`0 0 ${count * 24} 21`}
      overflow="visible"
      role="img"
      aria-label={t('stars', { count })}
    >
      <path
        d={`M-12 2${'m24 0l3 6.6l7 .9l-5.2 4.9l1.4 7.1l-6.2-3.5l-6.2 3.5l1.4-7.1l-5.2-4.9l7-.9z'.repeat(count)}`}
        fill="#ffd45e"
        stroke="#8a6200"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </svg>
  );
}
