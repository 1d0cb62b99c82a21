import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode, renderSVG } from 'uqr';
import css from './QrCode.module.css';

/** In CSS pixels. It rounds up to three on a screen whose pixels are no finer. */
const SMALLEST_SQUARE = 2.5;

/** A long link gains more from larger squares than from spare ones. */
const optionsFor = (link: string) => ({ ecc: link.length > 120 ? 'L' : 'M', border: 4 }) as const;

interface Props {
  link: string;
  label: string;
}

/** Cameras need black on white. It is an image because a dark-mode extension recolours whatever the page draws itself. */
export function QrCode({ link, label, width }: Props & { width?: number }) {
  const svg = useMemo(() => renderSVG(link, optionsFor(link)), [link]);
  const picture = encodeURIComponent(svg.replace('<svg', '<svg shape-rendering="crispEdges"'));
  const style = width ? { width: `${width}px` } : undefined;
  return <img class={css.qr} style={style} src={`data:image/svg+xml,${picture}`} alt={label} />;
}

/** For a link of any length. Each square is a whole number of the screen's pixels; if that is too few to scan, `children` show instead. */
export function FittedQrCode({ link, label, children }: Props & { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setRoom(box.current?.clientWidth ?? 0);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  const squares = useMemo(() => encode(link, optionsFor(link)).size, [link]);
  const square = Math.floor((room * devicePixelRatio) / squares) / devicePixelRatio;
  return (
    <div ref={box} class={css.room}>
      {square >= SMALLEST_SQUARE ? <QrCode link={link} label={label} width={square * squares} /> : children}
    </div>
  );
}
