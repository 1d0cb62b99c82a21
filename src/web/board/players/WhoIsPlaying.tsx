import { useState } from 'preact/hooks';
import type { Voyage } from '../../../coach/voyage.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { addPlayer, freeAnimal, players, renamePlayer } from '../../client/players.ts';
import { byName, common, nameOf } from '../../messages/common.ts';
import { clearAnnouncements } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import { Animal } from '../pieces/Animal.tsx';
import css from './players.module.css';
import { unbeaten, type Who, WhoFields } from './WhoFields.tsx';
import { t } from './words.ts';

interface Props {
  onPick(id: string): void;
  /** A player who may change their own name or animal here. */
  editable?: DevicePlayer;
  /** Whether to open on that. */
  editing?: boolean;
}

/** Picks one of this device's players, or makes a new one. It belongs under a heading that asks the question. */
export function WhoIsPlaying({ onPick, editable, editing }: Props) {
  function pick(id: string) {
    clearAnnouncements();
    onPick(id);
  }

  const [asked, ask] = useState<'list' | 'new' | 'edit'>(editing ? 'edit' : 'list');
  const everyone = players();

  if (asked === 'edit' && editable) {
    const save = (who: Who) => {
      renamePlayer(editable.id, who);
      onPick(editable.id);
    };
    return (
      <WhoForm
        key="edit"
        from={{ animal: editable.animal, name: editable.name ?? '' }}
        stars={editable.stars}
        onSave={save}
      />
    );
  }
  if (asked === 'new' || everyone.length === 0) {
    const cancel = everyone.length > 0 ? () => ask('list') : undefined;
    const save = (who: Who) => pick(addPlayer(who).id);
    return <WhoForm key="new" from={{ animal: freeAnimal(), name: '' }} onSave={save} onCancel={cancel} />;
  }
  return (
    <Question name="list">
      <Stack>
        <PlayerTiles among={players()} onPick={pick} onNew={() => ask('new')} />
        {editable && (
          <Button look="quiet" onClick={() => ask('edit')}>
            {t('change')}
          </Button>
        )}
      </Stack>
    </Question>
  );
}

interface TilesProps {
  among: readonly DevicePlayer[];
  onPick(id: string): void;
  onNew(): void;
}

export function PlayerTiles({ among, onPick, onNew }: TilesProps) {
  return (
    <Grid column="7.5rem" class={css.tiles}>
      {byName(among.map((player) => ({ player }))).map(({ player }) => (
        <Button key={player.id} onClick={() => onPick(player.id)}>
          <Animal animal={player.animal} />
          <Verbatim>{nameOf(player)}</Verbatim>
        </Button>
      ))}
      <Button onClick={onNew}>
        <b aria-hidden="true">+</b>
        {t('someoneNew')}
      </Button>
    </Grid>
  );
}

export default function WhoDialog({
  title,
  note,
  onClose,
  onPick,
  ...rest
}: Props & { title: string; note?: string; onClose(): void }) {
  function pick(id: string) {
    onClose();
    onPick(id);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {note && <Soft>{note}</Soft>}
      <WhoIsPlaying {...rest} onPick={pick} />
    </Dialog>
  );
}

interface FormProps {
  from: Who;
  stars?: Voyage;
  onSave(who: Who): void;
  onCancel?: () => void;
}

function WhoForm({ from, stars, onSave, onCancel }: FormProps) {
  const locked = unbeaten(stars).filter(({ animal }) => animal !== from.animal);
  const [who, setWho] = useState(from);
  function submit(event: Event) {
    event.preventDefault();
    onSave(who);
  }
  return (
    <Question name="form">
      <Stack as="form" onSubmit={submit}>
        <WhoFields who={who} onChange={setWho} taken={locked.map(({ animal }) => animal)} />
        <Soft>
          {locked.length > 0 && t('beatToPlayAs')} {t('staysHere')}
        </Soft>
        <Row fill>
          {onCancel && <Button onClick={onCancel}>{common('cancel')}</Button>}
          <Button type="submit" look="primary">
            {t('thatsMe')}
          </Button>
        </Row>
      </Stack>
    </Question>
  );
}
