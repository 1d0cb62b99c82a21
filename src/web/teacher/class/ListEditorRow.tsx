import type { ListRow } from '../../../learning/name-preview.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/name-list.json';
import { Tag, Verbatim } from '../../ui/Text.tsx';
import css from './ListEditor.module.css';

export const t = catalogue('name-list', english);

const CHARACTERS_SHOWN = 120;

interface Props {
  row: ListRow;
  /** How the name stands with the class, unless it is simply new. */
  match: string | undefined;
  onChange(change: { isKept?: boolean; name?: string }): void;
}

/** One row of the preview: a name to correct, or the reason why there is none. */
export function ListEditorRow({ row, match, onChange }: Props) {
  const { leftOut, fault, name } = row;
  const source = ((!leftOut && row.written) || row.text).slice(0, CHARACTERS_SHOWN);
  return (
    <li class={css.row} data-left-out={leftOut}>
      <label class={css.keep}>
        <input
          type="checkbox"
          checked={!leftOut}
          aria-label={t('row.keep', { row: source })}
          onChange={(event) => onChange({ isKept: event.currentTarget.checked })}
        />
      </label>
      {!leftOut && (
        <input
          type="text"
          dir="auto"
          class={css.name}
          value={name}
          autocomplete="off"
          spellcheck={false}
          aria-label={t('row.name', { row: source })}
          aria-invalid={fault !== undefined}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      )}
      <div class={css.about}>
        {(leftOut || source !== name) && <Verbatim class={css.source}>{source}</Verbatim>}
        {leftOut && <Tag>{t(`leftOut.${leftOut}`)}</Tag>}
        {fault ? <Tag gold>{t(`status.${fault}`)}</Tag> : match && <Tag>{match}</Tag>}
      </div>
    </li>
  );
}
