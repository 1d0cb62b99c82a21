import { Animal } from '../../board/pieces/Animal.tsx';
import { unbeaten, type Who, WhoFields } from '../../board/players/WhoFields.tsx';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { freeAnimal, players, playersLike, playerWithId } from '../../client/players.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { Verbatim } from '../../ui/Text.tsx';
import css from './setup.module.css';
import { t } from './words.ts';

/** Who is in a seat. With an `id`, they are one of the device's players. */
export interface SeatPick extends Who {
  id?: string;
}

export const pickOf = ({ id, animal, name = '' }: DevicePlayer): SeatPick => ({ id, animal, name });

const NEW = '';

interface Props {
  number: number;
  pick: SeatPick;
  /** Those in the other seats. */
  others: readonly SeatPick[];
  onChange(pick: SeatPick): void;
}

/** One of the device's players to tap, or someone new. A player with no name yet can type one, and keeps their stars. */
export function Seat({ number, pick, others, onChange }: Props) {
  const free = byName(players().map((player) => ({ player })))
    .map(({ player }) => player)
    .filter(({ id }) => others.every((other) => other.id !== id));
  const [alike] = pick.id ? [] : playersLike(pick.name).filter((player) => free.includes(player));

  function choose(id: string) {
    const player = playerWithId(id);
    onChange(player ? pickOf(player) : { animal: freeAnimal([...players(), ...others]), name: '' });
  }

  function label(id: string) {
    const player = playerWithId(id);
    if (!player) return t('someoneNew');
    return (
      <>
        <Animal animal={player.animal} />
        <Verbatim>{nameOf(player)}</Verbatim>
      </>
    );
  }

  return (
    <Panel as="fieldset" aria-label={t('person', { number })}>
      {free.length === 0 ? (
        <b aria-hidden="true">{t('person', { number })}</b>
      ) : (
        <Choices
          class={css.players}
          legend={t('person', { number })}
          options={[...free.map(({ id }) => id), NEW]}
          value={pick.id ?? NEW}
          label={label}
          onChange={choose}
        />
      )}
      {!playerWithId(pick.id)?.name && (
        <WhoFields
          who={pick}
          taken={[...others, ...unbeaten(playerWithId(pick.id)?.stars)]
            .map(({ animal }) => animal)
            .filter((animal) => animal !== pick.animal)}
          onChange={(who) => onChange({ ...pick, ...who })}
        />
      )}
      {alike && <p role="status">{t('alike', { name: nameOf(alike) })}</p>}
    </Panel>
  );
}
