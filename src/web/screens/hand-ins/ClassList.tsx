import { useState } from 'preact/hooks';
import {
  type Row as Child,
  childrenOf,
  type Markbook,
  withMerge,
  withName,
  withNames,
  withoutChild,
} from '../../../classroom/homework/markbook.ts';
import { numbered } from '../../../learning/names.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { newId } from '../../platform/random.ts';
import { NameList } from '../../teacher/class/ListEditor.tsx';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import { changeMarkbook } from './kept-markbook.ts';
import { t } from './words.ts';

const inOrder = (children: Child[]) => byName(children.map((player) => ({ player }))).map(({ player }) => player);

/** Adds names, and opens a child to rename, merge or delete. */
export function ClassList({ book, onClose }: { book: Markbook; onClose(): void }) {
  const [open, setOpen] = useState<string>();
  const children = inOrder(childrenOf(book));
  const child = children.find(({ id }) => id === open);
  if (child) {
    return (
      <Dialog key={child.id} title={nameOf(child)} onClose={() => setOpen(undefined)}>
        <ChildTools book={book} child={child} />
      </Dialog>
    );
  }

  function save(names: string[]) {
    changeMarkbook((before) => withNames(before, names, newId));
    onClose();
  }

  return (
    <Dialog title={t('list')} wide onClose={onClose}>
      <NameList
        existing={children.filter(({ listed }) => listed).map(({ name = '', number }) => numbered(name, number))}
        onSave={save}
      />
      {children.length > 0 && <h3>{t('list.tap')}</h3>}
      <Row gap={2}>
        {children.map((each) => (
          <Button key={each.id} look={each.listed ? undefined : 'gold'} onClick={() => setOpen(each.id)}>
            <Verbatim>{nameOf(each)}</Verbatim>
            {!each.listed && <small>{t('list.not')}</small>}
          </Button>
        ))}
      </Row>
    </Dialog>
  );
}

function ChildTools({ book, child }: { book: Markbook; child: Child }) {
  const [name, setName] = useState(child.name ?? '');
  const [into, setInto] = useState('');
  const [deleting, setDeleting] = useState(false);
  const others = inOrder(childrenOf(book)).filter(({ id }) => id !== child.id);
  const merge = (id: string, other?: string) => changeMarkbook((before) => withMerge(before, id, other));
  const rename = () => changeMarkbook((before) => withName(before, child.id, name));

  return (
    <Stack>
      <Field label={t('child.name')} action={<Button onClick={rename}>{t('child.rename')}</Button>}>
        <input
          type="text"
          dir="auto"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      {others.length > 0 && (
        <Field
          label={t('child.same')}
          action={
            <Button disabled={!into} onClick={() => merge(child.id, into)}>
              {t('child.merge')}
            </Button>
          }
        >
          <select value={into} onChange={(event) => setInto(event.currentTarget.value)}>
            <option value="" />
            {others.map((other) => (
              <option key={other.id} value={other.id} translate={false}>
                {nameOf(other)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {book.children
        .filter((row) => row.into === child.id)
        .map((row) => (
          <Row key={row.id} spread>
            <Soft>{t('child.merged', { name: nameOf(row) })}</Soft>
            <Button onClick={() => merge(row.id)}>{t('child.unmerge')}</Button>
          </Row>
        ))}
      <Button look="danger" onClick={() => setDeleting(true)}>
        {t('child.delete')}
      </Button>
      {deleting && (
        <AreYouSure
          title={t('child.delete')}
          warning={t('child.delete.warning', { name: nameOf(child) })}
          yes={t('delete.yes')}
          action={() => changeMarkbook((before) => withoutChild(before, child.id))}
          onClose={() => setDeleting(false)}
        />
      )}
    </Stack>
  );
}
