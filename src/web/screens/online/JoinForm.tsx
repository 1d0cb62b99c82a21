import { useState } from 'preact/hooks';
import { pickFrom } from '../../../coach/random.ts';
import { rarestAnimals } from '../../../learning/names.ts';
import type { Person, Preview } from '../../../protocol/views.ts';
import { type Animal, cleanName } from '../../../table/players.ts';
import { Animal as Picture } from '../../board/pieces/Animal.tsx';
import { type Who, WhoFields } from '../../board/players/WhoFields.tsx';
import { currentPlayer } from '../../client/players.ts';
import type { Channel } from '../../client/socket/channel.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { secureRandom } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';

interface Props {
  room: Preview;
  channel: Channel;
  /** Whether a way back in for someone known stands above it. */
  secondary: boolean;
  onJoin(who: Who): void;
  onClaim(person: Pick<Person, 'player'>): void;
}

export function JoinForm({ room, channel, secondary, onJoin, onClaim }: Props) {
  const [who, setWho] = useState<Who>(() => {
    // A class shares its devices, so there nobody is taken for whoever played last.
    const { animal = rarestAnimal(room), name = '' } = (room.kind === 'table' && !secondary && currentPlayer()) || {};
    return { animal, name };
  });
  const name = room.namesAllowed ? cleanName(who.name) : '';
  const [namesakes, setNamesakes] = useState<Person[]>([]);
  const join = () => onJoin({ animal: who.animal, name });

  // A child who joins again under their own name would otherwise be two children in the teacher's report.
  async function submit(event: Event) {
    event.preventDefault();
    const reply = name ? await channel.ask('peek', { code: room.code, name }) : undefined;
    const found = reply?.ok ? reply.preview.namesakes.filter(({ away }) => away || room.kind === 'class') : [];
    if (found.length > 0) setNamesakes(found);
    else join();
  }

  const answer = (then: () => void) => () => {
    setNamesakes([]);
    then();
  };

  return (
    <Panel as="form" onSubmit={submit}>
      {secondary && <h2>{t('signIn.someoneElse')}</h2>}
      <WhoFields who={who} onChange={setWho} withoutName={!room.namesAllowed} />
      {namesakes.length > 0 && (
        <Dialog title={t('claim.namesake', { name })} onClose={() => setNamesakes([])}>
          <Question name="namesake">
            <Stack>
              {namesakes.map(({ player }) => (
                <Button key={player.id} look="gold" onClick={answer(() => onClaim({ player }))}>
                  <Picture animal={player.animal} />
                  {t('claim.thatsMe', { name: nameOf(player) })}
                </Button>
              ))}
              <Button onClick={answer(join)}>{t('claim.another', { name })}</Button>
            </Stack>
          </Question>
        </Dialog>
      )}
      <Button type="submit" look={secondary ? 'gold' : 'primary'} big={!secondary}>
        {t('join')}
      </Button>
    </Panel>
  );
}

/** So that a child who just presses "Join" is still easy to tell from the others. */
function rarestAnimal({ list, others }: Preview): Animal {
  return pickFrom(rarestAnimals([...list, ...others].map(({ player }) => player)), secureRandom);
}
