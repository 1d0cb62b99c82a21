import { useState } from 'preact/hooks';
import { HELP_LEVELS } from '../../../../learning/settings.ts';
import type { Order } from '../../../../protocol/messages.ts';
import type { Pupil } from '../../../../protocol/views.ts';
import { MAX_NAME_LENGTH } from '../../../../table/players.ts';
import { ChooseTables } from '../../../board/players/ChooseTables.tsx';
import { byName, common, nameOf } from '../../../messages/common.ts';
import { Private } from '../../../teacher/Private.tsx';
import { Button, type Looks } from '../../../ui/Button.tsx';
import { Choices, Switch } from '../../../ui/Choices.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice, Row, Stack } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { Confirm } from '../../../teacher/Confirm.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

interface Props extends Pick<Teaching, 'view' | 'channel'> {
  pupil: Pupil;
  onClose(): void;
}

export function PupilDialog({
  pupil: { player, help, timesTables, removed, away, absent },
  view,
  channel,
  onClose,
}: Props) {
  const { give, refusal } = useOrders(channel);
  const [typed, setTyped] = useState(player.name ?? '');
  const pupil = player.id;
  const name = nameOf(player);
  const tables = view.phase === 'playing' ? view.tables : [];
  const hand = tables.flatMap(({ hands }) => hands).find((each) => each.player.id === pupil);
  const awaited = tables.some((table) => table.awaited.includes(pupil));
  const others = view.pupils.filter((other) => other.player.id !== pupil && !other.removed);
  const tooLong = typed.trim().length > MAX_NAME_LENGTH;

  async function giveAndClose(order: Order) {
    if (await give(order)) onClose();
  }

  function rename(event: Event) {
    event.preventDefault();
    if (!tooLong) giveAndClose({ type: 'rename', pupil, name: typed });
  }

  const action = (type: 'finish-turn' | 'fill-in' | 'remove' | 'let-back', words: string, look?: Looks['look']) => (
    <Button look={look} onClick={() => giveAndClose({ type, pupil })}>
      {words}
    </Button>
  );

  return (
    <Dialog title={name} onClose={onClose}>
      {refusal}
      <form onSubmit={rename}>
        <Field label={t('name')} action={<Button type="submit">{t('rename')}</Button>}>
          <input
            type="text"
            value={typed}
            aria-invalid={tooLong}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
      </form>
      {tooLong && <Notice role="alert">{common('nameLimit', { letters: MAX_NAME_LENGTH })}</Notice>}
      {!removed && (
        <Switch label={t('absent')} on={absent} onChange={(on) => give({ type: 'absent', pupil, absent: on })} />
      )}
      <Private>
        <Choices
          legend={common('help')}
          options={HELP_LEVELS}
          value={help}
          label={(level) => t(`help.${level}`)}
          onChange={(level) => give({ type: 'help', pupil, level })}
        />
        <ChooseTables
          tables={timesTables}
          onChange={(chosen) => give({ type: 'times-tables', pupil, tables: chosen })}
        />
        <Soft>{t('help.private')}</Soft>
      </Private>
      {others.length > 0 && (
        <details>
          <summary>{t('mixUp')}</summary>
          <Stack>
            {!removed && (
              <PickPupil
                verb="reassign"
                name={name}
                among={others}
                onPick={(to) => giveAndClose({ type: 'reassign', pupil, to })}
              />
            )}
            <PickPupil
              verb="merge"
              name={name}
              among={others}
              onPick={(into) => giveAndClose({ type: 'merge', pupil, into })}
            />
          </Stack>
        </details>
      )}
      <Question name={pupil}>
        <Stack>
          {hand && !hand.standIn && awaited && action('finish-turn', t('finishTurn', { name }))}
          {hand && !hand.standIn && away && action('fill-in', t('fillIn', { name }))}
          {view.cards && !removed && (
            <Confirm
              action={t('cards.new')}
              warning={t('cards.new.warning', { name })}
              onConfirm={() => giveAndClose({ type: 'new-card', pupil })}
            />
          )}
          <Row fill>
            {removed ? action('let-back', t('letBack'), 'primary') : action('remove', t('remove'))}
            <Confirm
              look="danger"
              action={t('erase')}
              warning={t('erase.warning', { name })}
              onConfirm={() => giveAndClose({ type: 'erase', pupil })}
            />
          </Row>
        </Stack>
      </Question>
    </Dialog>
  );
}

interface PickProps {
  verb: 'reassign' | 'merge';
  name: string;
  among: Pupil[];
  onPick(id: string): void;
}

function PickPupil({ verb, name, among, onPick }: PickProps) {
  const [picked, setPicked] = useState('');
  const confirm = (
    <Button disabled={!picked} onClick={() => onPick(picked)}>
      {t(`mixUp.${verb}`)}
    </Button>
  );
  return (
    <Stack gap={1}>
      <Field label={t(`mixUp.${verb}.who`, { name })} action={confirm}>
        <select value={picked} onChange={(event) => setPicked(event.currentTarget.value)}>
          <option value="">{t('mixUp.choose')}</option>
          {byName(among).map(({ player }) => (
            <option key={player.id} value={player.id} translate={false}>
              {nameOf(player)}
            </option>
          ))}
        </select>
      </Field>
      <Soft>{t(`mixUp.${verb}.means`)}</Soft>
    </Stack>
  );
}
