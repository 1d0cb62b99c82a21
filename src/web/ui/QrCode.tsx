import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import css from './QrCode.module.css';

/** Cameras need black on white. It is an image because a dark-mode extension recolours whatever the page draws itself. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const svg = useMemo(() => renderSVG(link, { ecc: 'M', border: 4 }), [link]);
  const picture = encodeURIComponent(svg.replace('<svg', '<svg shape-rendering="crispEdges"'));
  return <img class={css.qr} src={`data:image/svg+xml,${picture}`} alt={label} />;
}
