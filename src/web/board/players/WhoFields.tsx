import type { Island, Voyage } from '../../../coach/voyage.ts';
import { ISLANDS, starsAt } from '../../../coach/voyage.ts';
import { ANIMALS, type Animal as Kind, MAX_NAME_LENGTH } from '../../../table/players.ts';
import { common } from '../../messages/common.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { VisuallyHidden } from '../../ui/Text.tsx';
import { Animal } from '../pieces/Animal.tsx';
import css from './players.module.css';
import { t } from './words.ts';

export interface Who {
  animal: Kind;
  /** As typed. Pass it through `cleanName` before keeping it. */
  name: string;
}

/** The islands whose animals a player cannot yet play as. */
export function unbeaten(voyage: Voyage = []): Island[] {
  return ISLANDS.filter((island) => starsAt(voyage, island) === 0);
}

interface Props {
  who: Who;
  onChange(who: Who): void;
  taken?: readonly Kind[];
  withoutName?: boolean;
}

/** Picking an animal, and typing a first name. */
export function WhoFields({ who, onChange, taken, withoutName }: Props) {
  return (
    <>
      <Choices
        class={css.animals}
        legend={t('pickAnimal')}
        options={ANIMALS}
        value={who.animal}
        unavailable={taken}
        onChange={(animal) => onChange({ ...who, animal })}
        label={(animal) => (
          <>
            <Animal animal={animal} />
            <VisuallyHidden>{common(`animal.${animal}`)}</VisuallyHidden>
          </>
        )}
      />
      {!withoutName && (
        <Field label={t('firstName')}>
          <input
            type="text"
            dir="auto"
            value={who.name}
            placeholder={common(`animal.${who.animal}`)}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => onChange({ ...who, name: event.currentTarget.value })}
          />
        </Field>
      )}
      {who.name.length >= MAX_NAME_LENGTH && <p role="status">{common('nameLimit', { letters: MAX_NAME_LENGTH })}</p>}
    </>
  );
}
