import { useState } from 'preact/hooks';
import { HELP_LEVELS } from '../../../arithmetic/attempt.ts';
import type { Order } from '../../../protocol/messages.ts';
import type { Pupil } from '../../../protocol/views.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import { common, nameOf } from '../../messages/common.ts';
import { Button, type Looks } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Private } from './Private.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

interface Props extends Pick<Teaching, 'view' | 'channel'> {
  pupil: Pupil;
  onClose(): void;
}

export function PupilDialog({ pupil: { player, help, removed, away }, view, channel, onClose }: Props) {
  const { give, refusal } = useOrders(channel);
  const [typed, setTyped] = useState(player.name ?? '');
  const pupil = player.id;
  const name = nameOf(player);
  const tables = view.phase === 'playing' ? view.tables : [];
  const hand = tables.flatMap(({ hands }) => hands).find((each) => each.player.id === pupil);
  const awaited = tables.some((table) => table.awaited.includes(pupil));

  async function giveAndClose(order: Order) {
    if (await give(order)) onClose();
  }

  function rename(event: Event) {
    event.preventDefault();
    giveAndClose({ type: 'rename', pupil, name: typed });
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
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
      </form>
      <Private>
        <Choices
          legend={common('help')}
          options={HELP_LEVELS}
          value={help}
          label={(level) => t(`help.${level}`)}
          onChange={(level) => give({ type: 'help', pupil, level })}
        />
        <Soft>{t('help.private')}</Soft>
      </Private>
      <Question name={pupil}>
        <Stack>
          {hand && !hand.standIn && awaited && action('finish-turn', t('finishTurn', { name }))}
          {hand && !hand.standIn && away && action('fill-in', t('fillIn', { name }))}
          {removed ? action('let-back', t('letBack'), 'primary') : action('remove', t('remove'), 'danger')}
        </Stack>
      </Question>
    </Dialog>
  );
}
