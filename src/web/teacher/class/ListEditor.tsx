import { useMemo, useRef, useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../classroom/class.ts';
import { type ListOptions, MAX_LIST_LENGTH, NAME_ORDERS, readNames } from '../../../learning/name-list.ts';
import { isSpelledAlike, labelOf, likeness } from '../../../learning/names.ts';
import { enrolled } from '../../../learning/roster.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import { catalogue, listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import english from '../../messages/en/name-list.json';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import css from './ListEditor.module.css';
import type { ClassProps } from './use-changes.tsx';
import { NONE, useListMatch } from './use-list-match.ts';

const t = catalogue('name-list', english);

const SKIPPED_SHOWN = 5;

/**
 * Adds names to a class list from typing, a paste or a file, and shows what it has understood before saving.
 * Only first names are saved, and nothing else of what was pasted.
 */
export function ListEditor({ open, change, onSaved }: ClassProps & { onSaved?(): void }) {
  const [className, setClassName] = useState('');
  // The ids of new children, so that saving again after a lost reply adds nobody twice.
  const ids = useRef(new Map<string, string>());
  const [text, setText] = useState('');
  const [answers, setAnswers] = useState<Pick<ListOptions, 'column' | 'order'>>({});
  const [fileFault, setFileFault] = useState<'too-big' | 'not-text'>();
  const picker = useRef<HTMLInputElement>(null);
  const questions = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const list = useMemo(() => readNames(text, { most: open.most, ...answers }), [text, answers]);
  const { names, skipped, columns, order } = list;
  const match = useListMatch(
    names.map(({ name }) => name),
    open.children,
  );
  const { rows, doubts } = match;
  const added = rows.filter(({ status }) => status === 'new' || status === 'back').length;
  const fault =
    fileFault ??
    list.fault ??
    (text.trim() && names.length === 0 ? 'no-names' : undefined) ??
    (added > 0 && enrolled(open.children).length + added > open.most ? 'too-many' : undefined);
  const culprits = listOf(names.filter(({ status }) => status === fault).map(({ name }) => name));
  const isUnsure = !fault && doubts.some(({ answer }) => answer === undefined);

  async function save() {
    if (fault) return field.current?.focus();
    if (isUnsure) return questions.current?.querySelector('input')?.focus();
    const entries = rows
      .filter(({ isSaved }) => !isSaved)
      .map(({ name, child }) => {
        const id = child?.player.id ?? ids.current.get(name) ?? newId();
        if (!child) ids.current.set(name, id);
        return { id, name };
      });
    if (className && !open.name && !(await change({ type: 'name', name: className }))) return;
    if (!(await change({ type: 'list', entries }, t('saved', { count: added })))) return;
    ids.current.clear();
    match.forget();
    setAnswers({});
    edit('');
    onSaved?.();
  }

  async function openFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    const read = file && file.size <= MAX_LIST_LENGTH ? await file.text().catch(() => '\0') : undefined;
    input.value = '';
    if (!file) return;
    if (read === undefined) return setFileFault('too-big');
    if (readNames(read).fault === 'not-text') return setFileFault('not-text');
    setAnswers({});
    edit(read);
  }

  function edit(next: string) {
    setFileFault(undefined);
    setText(next);
  }

  return (
    <Stack>
      {!open.name && (
        <Field label={t('className')}>
          <input
            type="text"
            dir="auto"
            value={className}
            placeholder={t('className.example')}
            maxLength={MAX_CLASS_NAME_LENGTH}
            autocomplete="off"
            onInput={(event) => setClassName(event.currentTarget.value)}
          />
        </Field>
      )}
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
              onInput={(event) => edit(event.currentTarget.value)}
            />
          </Field>
          <Button onClick={() => picker.current?.click()}>{t('file')}</Button>
          <input
            ref={picker}
            type="file"
            accept=".csv,.tsv,.txt,text/*"
            hidden
            onChange={(event) => openFile(event.currentTarget)}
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
          <h3 aria-live="polite">{t('understood', { count: added })}</h3>
          {fault && (
            <Notice role="alert">
              {t(`fault.${fault}`, { children: open.most, letters: MAX_NAME_LENGTH, names: culprits })}
            </Notice>
          )}
          <div ref={questions}>
            {!fault &&
              doubts.map(({ child, names, answer }) => (
                <Choices<string>
                  key={child.player.id}
                  class={css.doubt}
                  legend={t('doubt', { name: nameOf(child.player) })}
                  options={[...names, NONE]}
                  value={answer ?? '?'}
                  label={(name) =>
                    name === NONE ? t('doubt.none', { count: names.length }) : <Verbatim>{name}</Verbatim>
                  }
                  onChange={(name) => match.answer(child, name)}
                />
              ))}
          </div>
          <Row as="ul" gap={1}>
            {rows.map(({ name, child, status: matched }, index) => {
              const read = names[index]?.status ?? 'ok';
              const status = read === 'ok' ? matched : read;
              const goesBy =
                child && !isSpelledAlike(likeness(name, labelOf(child.player))) ? nameOf(child.player) : undefined;
              return (
                <li key={index} class={css.name} data-status={status}>
                  <Verbatim>{name}</Verbatim>{' '}
                  {status !== 'new' && (
                    <Tag gold={status !== 'known'}>
                      {goesBy && status === 'known' ? t('status.knownAs', { name: goesBy }) : t(`status.${status}`)}
                    </Tag>
                  )}
                </li>
              );
            })}
          </Row>
          {rows.some(({ status }) => status === 'known') && <Soft>{t('known')}</Soft>}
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
        <Soft>{t(isUnsure ? 'doubt.first' : 'private')}</Soft>
        <Button look="primary" big once aria-disabled={fault !== undefined || isUnsure} onClick={save}>
          {t('save')}
        </Button>
      </Row>
    </Stack>
  );
}
