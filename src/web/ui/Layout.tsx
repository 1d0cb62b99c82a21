import { clsx } from 'clsx/lite';
import { type HTMLAttributes, h } from 'preact';
import css from './Layout.module.css';

export interface BoxProps extends Omit<HTMLAttributes<HTMLElement>, 'class' | 'style'> {
  as?:
    | 'div'
    | 'section'
    | 'header'
    | 'footer'
    | 'main'
    | 'nav'
    | 'form'
    | 'fieldset'
    | 'figure'
    | 'ul'
    | 'ol'
    | 'li'
    | 'h1'
    | 'h3';
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5;
  centred?: boolean;
  class?: string;
  style?: Record<string, string | number>;
}

function box(kind: string | undefined, { as = 'div', gap = 3, centred, class: own, style, ...attributes }: BoxProps) {
  return h(as as string, {
    ...attributes,
    class: clsx(kind, centred && css.centred, own),
    style: { '--gap': `var(--space-${gap})`, ...style },
  });
}

export const Stack = (props: BoxProps) => box(css.stack, props);

interface RowProps extends BoxProps {
  /** The children share the whole width. */
  fill?: boolean;
  /** The first child takes the spare room: words, and then their controls. */
  spread?: boolean;
}

/** Wraps when it runs out of room. */
export const Row = ({ fill, spread, ...props }: RowProps) =>
  box(clsx(css.row, fill && css.fill, spread && css.spread), props);

/** As many equal columns as fit, each at least `column` wide. With `even`, a few items are no wider than many. */
export const Grid = ({ column, even, style, ...props }: BoxProps & { column: string; even?: boolean }) =>
  box(css.grid, { ...props, style: { '--column': column, '--repeat': even ? 'auto-fill' : 'auto-fit', ...style } });

/** A card on the sand: a `Stack`, or with `spread` a `Row`. */
export const Panel = ({ spread, ...props }: BoxProps & { spread?: boolean }) =>
  box(clsx(css.panel, spread ? clsx(css.row, css.spread) : css.stack), props);

/** Something to take note of: bare words, or a paragraph and then its buttons. */
export const Notice = (props: BoxProps) => box(clsx(css.notice, css.row, css.spread), props);

/** The class that paints water behind an element. Only `--ink` is dark enough to read on it. */
export const sea = css.sea;
