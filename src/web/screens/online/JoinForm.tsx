import { useState } from 'preact/hooks';
import { pickFrom } from '../../../coach/seeds.ts';
import type { Door } from '../../../protocol/views.ts';
import { ANIMALS, type Animal, cleanName, type Player } from '../../../table/players.ts';
import { currentPlayer } from '../../client/players.ts';
import { type Who, WhoFields } from '../../game/players/WhoFields.tsx';
import { t } from '../../game/room/words.ts';
import { nameOf } from '../../messages/common.ts';
import { secureRandom } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Panel } from '../../ui/Layout.tsx';

interface Props {
  door: Door;
  /** Whether a way back in for someone known stands above it. */
  secondary: boolean;
  onJoin(who: Who): void;
  onClaim(pupil: Player): void;
}

export function JoinForm({ door, secondary, onJoin, onClaim }: Props) {
  const [who, setWho] = useState<Who>(() => {
    // A class shares its devices, so there nobody is taken for whoever played last.
    const { animal = rarestAnimal(door), name = '' } = (door.kind === 'table' && !secondary && currentPlayer()) || {};
    return { animal, name };
  });
  const name = door.namesAllowed ? cleanName(who.name) : '';
  // A pupil who joins again under their own name would otherwise be two children in the teacher's report.
  const namesakes = door.people.filter(
    ({ player, away }) => door.kind === 'class' && away && name && player.name?.toLowerCase() === name.toLowerCase(),
  );

  function submit(event: Event) {
    event.preventDefault();
    onJoin({ animal: who.animal, name });
  }

  return (
    <Panel as="form" onSubmit={submit}>
      {secondary && <h2>{t('door.someoneElse')}</h2>}
      <WhoFields who={who} onChange={setWho} withoutName={!door.namesAllowed} />
      {namesakes.map(({ player }) => (
        <Notice key={player.id} role="status">
          <p>{t('claim.namesake', { name: nameOf(player) })}</p>
          <Button onClick={() => onClaim(player)}>{t('claim.thatsMe')}</Button>
        </Notice>
      ))}
      <Button type="submit" look={secondary ? 'gold' : 'primary'} big={!secondary}>
        {t('join')}
      </Button>
    </Panel>
  );
}

/** So that a child who just presses "Join" is still easy to tell from the others. */
function rarestAnimal({ people }: Door): Animal {
  const count = (animal: Animal) => people.filter(({ player }) => player.animal === animal).length;
  const fewest = Math.min(...ANIMALS.map(count));
  const rarest = ANIMALS.filter((animal) => count(animal) === fewest);
  return pickFrom(rarest, secureRandom);
}
