import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { common } from '../messages/common.ts';
import css from './Text.module.css';

interface Props {
  class?: string;
  children: ComponentChildren;
}

/** A paragraph that matters less than its neighbours. */
export const Soft = ({ class: own, children }: Props) => <p class={clsx(css.soft, own)}>{children}</p>;

/** A word or two in a pill. */
export const Tag = ({ gold, class: own, children }: Props & { gold?: boolean }) => (
  <span class={clsx(css.tag, gold && css.gold, own)}>{children}</span>
);

/** A name, a sum or a code, which a browser that translates the page must leave as it is. */
export const Verbatim = (props: Props) => <span translate={false} {...props} />;

/** The class of what is for screen readers only. */
export const visuallyHidden = css.hidden;

export const VisuallyHidden = ({ children }: Props) => <span class={visuallyHidden}>{children}</span>;

export const Loading = ({ children = common('loading') }: Partial<Props>) => <p class={css.loading}>{children}</p>;
