import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from './words.ts';

/** Black on white in every theme, since cameras need that. Give it a width with `.qr-code`. */
export function QrCode({ link, label = t('invite.qr') }: { link: string; label?: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(link, { ecc: 'M', border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
    return { size, squares };
  }, [link]);

  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
