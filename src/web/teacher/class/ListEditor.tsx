import { useMemo, useRef, useState } from 'preact/hooks';
import { type ListOptions, MAX_LIST_LENGTH, NAME_ORDERS, readNames } from '../../../learning/name-list.ts';
import { MAX_CLASS_SIZE } from '../../../learning/roster.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import { catalogue, listOf } from '../../messages/catalogue.ts';
import english from '../../messages/en/name-list.json';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import css from './ListEditor.module.css';

const t = catalogue('name-list', english);

const SKIPPED_SHOWN = 5;
const LIMITS = { children: MAX_CLASS_SIZE, letters: MAX_NAME_LENGTH };

interface Props {
  /** The names on the list already. */
  existing: readonly string[];
  /** Given the new first names, and nothing else of what was pasted. */
  onSave(names: string[]): void;
}

/** Adds names to a class list from typing, a paste or a file, and shows what it has understood before saving. */
export function NameList({ existing, onSave }: Props) {
  const [text, setText] = useState('');
  const [answers, setAnswers] = useState<Pick<ListOptions, 'column' | 'order'>>({});
  const [fileFault, setFileFault] = useState<'too-big' | 'not-text'>();
  const picker = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const list = useMemo(() => readNames(text, { existing, ...answers }), [text, answers, existing.join('\n')]);
  const { names, skipped, columns, order } = list;
  const fault = fileFault ?? list.fault ?? (text.trim() && names.length === 0 ? 'no-names' : undefined);
  const added = names.filter(({ status }) => status === 'new').map(({ name }) => name);
  const culprits = listOf(names.filter(({ status }) => status === fault).map(({ name }) => name));

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    const read = file && file.size <= MAX_LIST_LENGTH ? await file.text().catch(() => '\0') : undefined;
    input.value = '';
    if (!file) return;
    if (read === undefined) return setFileFault('too-big');
    if (readNames(read).fault === 'not-text') return setFileFault('not-text');
    setAnswers({});
    change(read);
  }

  function change(next: string) {
    setFileFault(undefined);
    setText(next);
  }

  return (
    <Stack>
      <Grid column="18rem" class={css.sides}>
        <Stack gap={2}>
          <Field label={t('names')}>
            <textarea
              ref={field}
              class={css.names}
              rows={6}
              dir="auto"
              wrap="off"
              value={text}
              placeholder={t('names.how')}
              autocomplete="off"
              spellcheck={false}
              aria-invalid={fault !== undefined}
              onInput={(event) => change(event.currentTarget.value)}
            />
          </Field>
          <Button onClick={() => picker.current?.click()}>{t('file')}</Button>
          <input
            ref={picker}
            type="file"
            accept=".csv,.tsv,.txt,text/*"
            hidden
            onChange={(event) => open(event.currentTarget)}
          />
          {columns.length > 0 && (
            <Choices
              legend={t('column')}
              options={[...columns.keys()]}
              value={list.column ?? -1}
              label={(index) => <Verbatim>{columns[index] || index + 1}</Verbatim>}
              onChange={(column) => setAnswers({ ...answers, column })}
            />
          )}
          {order && (
            <Choices
              legend={t('order')}
              options={NAME_ORDERS}
              value={order}
              label={(each) => t(`order.${each}`)}
              onChange={(chosen) => setAnswers({ ...answers, order: chosen })}
            />
          )}
        </Stack>
        <Stack as="section" gap={2} aria-label={t('preview')}>
          <h3 aria-live="polite">{t('understood', { count: added.length })}</h3>
          {fault && <Notice role="alert">{t(`fault.${fault}`, { ...LIMITS, names: culprits })}</Notice>}
          <Row as="ul" gap={1}>
            {names.map(({ name, status }, index) => (
              <li key={index} class={css.name} data-status={status}>
                <Verbatim>{name}</Verbatim>{' '}
                {status !== 'new' && <Tag gold={status !== 'known'}>{t(`status.${status}`)}</Tag>}
              </li>
            ))}
          </Row>
          {names.some(({ status }) => status === 'known') && <Soft>{t('known')}</Soft>}
          {skipped.length > 0 && (
            <Soft>
              {t('skipped', { count: skipped.length })}{' '}
              <Verbatim>
                {skipped
                  .slice(0, SKIPPED_SHOWN)
                  .map((line) => `“${line.slice(0, 40)}”`)
                  .join(', ')}
              </Verbatim>
              {skipped.length > SKIPPED_SHOWN && '…'}
            </Soft>
          )}
        </Stack>
      </Grid>
      <Row spread class={css.foot}>
        <Soft>{t('private')}</Soft>
        <Button
          look="primary"
          big
          once
          aria-disabled={fault !== undefined}
          onClick={() => (fault ? field.current?.focus() : onSave(added))}
        >
          {t('save')}
        </Button>
      </Row>
    </Stack>
  );
}
