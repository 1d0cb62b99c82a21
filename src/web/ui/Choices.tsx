import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import css from './Choices.module.css';

interface Props<Option> {
  legend: string;
  options: readonly Option[];
  value: Option;
  label(option: Option): ComponentChildren;
  onChange(option: Option): void;
  unavailable?: readonly Option[];
  class?: string;
}

/** Radio buttons that look like a row of tiles. */
export function Choices<Option extends string | number>(props: Props<Option>) {
  const name = useId();
  return (
    <fieldset class={props.class}>
      <legend>{props.legend}</legend>
      <div class={css.tiles}>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              disabled={props.unavailable?.includes(option)}
              onChange={() => props.onChange(option)}
            />
            <span class={css.tile}>{props.label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class={css.switch}>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface SelectProps<Option> {
  options: readonly Option[];
  value: NoInfer<Option> | undefined;
  label(option: NoInfer<Option>): string;
  /** Tells options apart. Plain values need none. */
  idOf?(option: NoInfer<Option>): string;
  onChange(option: NoInfer<Option>): void;
  'aria-label'?: string;
  translate?: boolean;
}

/** A drop-down list of any values. Outside a `Field` it needs an `aria-label`. */
export function Select<Option>({ options, value, label, idOf = String, onChange, ...attributes }: SelectProps<Option>) {
  return (
    <select
      {...attributes}
      value={value === undefined ? undefined : idOf(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as Option)}
    >
      {options.map((option) => (
        <option key={idOf(option)} value={idOf(option)}>
          {label(option)}
        </option>
      ))}
    </select>
  );
}
