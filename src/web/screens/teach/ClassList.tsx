import { useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../classroom/class.ts';
import { numbered } from '../../../learning/names.ts';
import { NameList } from '../../teacher/class/ListEditor.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Soft } from '../../ui/Text.tsx';
import type { Teaching } from './live/teaching.ts';
import { useOrders } from './live/use-orders.tsx';
import { t } from './live/words.ts';

/** As many as fit in one message, in any script. */
const NAMES_SENT = 60;

/** The button that opens the class's name and list. */
export function ClassList(teaching: Teaching) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('list')}</Button>
      {open && <ListDialog {...teaching} onClose={() => setOpen(false)} />}
    </>
  );
}

function ListDialog({ view, channel, onClose }: Teaching & { onClose(): void }) {
  const { give, refusal } = useOrders(channel);
  const [name, setName] = useState(view.name);
  const existing = view.pupils.flatMap(({ listed, removed, player }) =>
    listed && !removed && player.name ? numbered(player.name, player.number) : [],
  );

  async function save(names: string[]) {
    if (name !== view.name && !(await give({ type: 'name-class', name }))) return;
    for (let from = 0; from < names.length; from += NAMES_SENT) {
      if (!(await give({ type: 'list', names: names.slice(from, from + NAMES_SENT) }))) return;
    }
    onClose();
  }

  return (
    <Dialog wide title={t('list')} onClose={onClose}>
      {refusal}
      <Field label={t('className')}>
        <input
          type="text"
          value={name}
          placeholder={t('className.example')}
          maxLength={MAX_CLASS_NAME_LENGTH}
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      {existing.length > 0 && <Soft>{t('list.has', { count: existing.length })}</Soft>}
      <NameList existing={existing} onSave={save} />
    </Dialog>
  );
}
