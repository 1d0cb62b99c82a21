import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import css from './Field.module.css';

/** An input, select or textarea under its label. `action` is a button that stands beside it. */
export function Field(props: {
  label: string;
  action?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <div class={clsx(css.field, props.class)}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span>{props.label}</span>
        {props.children}
      </label>
      {props.action}
    </div>
  );
}
