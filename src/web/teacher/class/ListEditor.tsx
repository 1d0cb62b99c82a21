import { useMemo, useRef, useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../classroom/class.ts';
import { NAME_ORDERS } from '../../../learning/name-list.ts';
import { type ListChoices, previewList } from '../../../learning/name-preview.ts';
import { type Column, LIST_LIMITS, type NameTable, readTable } from '../../../learning/name-table.ts';
import { isSpelledAlike, labelOf, likeness } from '../../../learning/names.ts';
import { enrolled } from '../../../learning/roster.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../table/players.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices, Select } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import css from './ListEditor.module.css';
import { ListEditorRow, t } from './ListEditorRow.tsx';
import { type FileFault, MAX_LIST_FILE_MB, openList, type Sheet } from './open-list.ts';
import type { ClassProps } from './use-changes.tsx';
import { NONE, useListMatch } from './use-list-match.ts';

const CULPRITS_NAMED = 5;

/**
 * Adds names to a class list from typing, a paste or a file, and shows what becomes of every row before saving.
 * Only first names are saved, and nothing else of what was pasted.
 */
export function ListEditor({ open, change, onSaved }: ClassProps & { onSaved?(): void }) {
  const [className, setClassName] = useState('');
  // The ids of new children, so that saving again after a lost reply adds nobody twice.
  const ids = useRef(new Map<string, string>());
  const [text, setText] = useState('');
  const [choices, setChoices] = useState<ListChoices>({});
  const [sheets, setSheets] = useState<Sheet[]>([]);
  const [sheet, setSheet] = useState<Sheet>();
  const [fileFault, setFileFault] = useState<FileFault | NameTable['fault']>();
  const picker = useRef<HTMLInputElement>(null);
  const editor = useRef<HTMLDivElement>(null);
  const table = useMemo(() => readTable(text), [text]);
  const list = useMemo(() => previewList(table, choices), [table, choices]);
  const columns = useMemo(() => columnLabels(table), [table]);
  const kept = list.rows.filter(({ leftOut }) => !leftOut);
  const leftOut = list.rows.length - kept.length;
  const isTooMany = kept.length > open.most;
  const match = useListMatch(isTooMany ? [] : kept.map(({ name }) => cleanName(name)), open.children);
  const { rows, doubts } = match;
  const matches = new Map(kept.map(({ key }, index) => [key, rows[index]]));
  const added = isTooMany ? kept.length : rows.filter(({ status }) => status === 'new' || status === 'back').length;
  const fault =
    list.fault ??
    (text.trim() && kept.length === 0 ? 'no-names' : undefined) ??
    (added > 0 && enrolled(open.children).length + added > open.most ? 'too-many' : undefined) ??
    kept.find((row) => row.fault)?.fault;
  const shownFault = fileFault ?? fault;
  const culprits = kept.filter((row) => row.fault === fault).map(({ name }) => name);
  const isUnsure = !fault && doubts.some(({ answer }) => answer === undefined);

  const focus = (selector: string) => editor.current?.querySelector<HTMLElement>(selector)?.focus();

  async function save() {
    if (fault) return focus(fault === 'which-column' ? '[data-column] select' : '[aria-invalid=true]');
    if (isUnsure) return focus('[type=radio]');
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
    load([]);
    onSaved?.();
  }

  async function openFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const opened = await openList(file);
    input.value = '';
    if (typeof opened === 'string') return setFileFault(opened);
    // What was typed is not replaced by a file that is no list.
    const refusal = opened.length > 1 ? undefined : readTable(opened[0]?.text ?? '').fault;
    if (refusal) return setFileFault(refusal);
    if (!opened[0]?.text.trim()) return setFileFault('empty-file');
    load(opened);
  }

  function load(all: Sheet[], chosen = all[0]) {
    setSheets(all);
    setSheet(chosen);
    setChoices({});
    setFileFault(undefined);
    setText(chosen?.text ?? '');
  }

  function choose(chosen: ListChoices) {
    setFileFault(undefined);
    setChoices({ ...choices, ...chosen });
  }

  function edit(next: string) {
    // A column that was chosen for one table means nothing in another.
    if (columnLabels(readTable(next)).join() !== columns.join()) setChoices({ rows: choices.rows ?? {} });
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
      <div ref={editor}>
        <Grid column="18rem" class={css.sides}>
          <Stack gap={2}>
            <Button onClick={() => picker.current?.click()}>{t('file')}</Button>
            <Field label={t('names')}>
              <textarea
                class={css.names}
                rows={6}
                dir="auto"
                wrap="off"
                value={text}
                placeholder={t('names.how')}
                autocomplete="off"
                spellcheck={false}
                aria-invalid={fault !== undefined && !kept.some((row) => row.fault)}
                onInput={(event) => edit(event.currentTarget.value)}
              />
            </Field>

            <input
              ref={picker}
              type="file"
              accept=".xlsx,.csv,.tsv,.txt,text/*"
              hidden
              onChange={(event) => openFile(event.currentTarget)}
            />
            {sheets.length > 1 && (
              <Field label={t('sheet', { count: sheets.length })}>
                <Select
                  options={sheets}
                  value={sheet}
                  idOf={({ name }) => name}
                  label={({ name }) => name}
                  onChange={(chosen) => load(sheets, chosen)}
                />
              </Field>
            )}
            {(columns.length > 1 || fault === 'which-column') && (
              <div data-column>
                <Field label={t('column')}>
                  <Select<Column | 'ask'>
                    options={[...(list.column === undefined ? (['ask'] as const) : []), ...columns.keys(), 'every']}
                    value={list.column ?? 'ask'}
                    label={(each) => (typeof each === 'number' ? `${each + 1}. ${columns[each]}` : t(`column.${each}`))}
                    onChange={(column) => column !== 'ask' && choose({ column })}
                  />
                </Field>
              </div>
            )}
            {list.rows.some(({ written }) => written.includes(' ')) && (
              <Field label={t('order')}>
                <Select
                  options={NAME_ORDERS}
                  value={list.order}
                  label={(each) => t(`order.${each}`)}
                  onChange={(order) => choose({ order })}
                />
              </Field>
            )}
          </Stack>
          <Stack as="section" gap={2} aria-label={t('preview')}>
            <h3 aria-live="polite">{t('understood', { count: added })}</h3>
            {shownFault && (
              <Notice role="alert">
                {t(`fault.${shownFault}`, {
                  ...LIST_LIMITS,
                  megabytes: MAX_LIST_FILE_MB,
                  children: open.most,
                  letters: MAX_NAME_LENGTH,
                  names: listOf(culprits.slice(0, CULPRITS_NAMED).map((name) => name.slice(0, 40))),
                })}
              </Notice>
            )}
            <div>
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
            {list.rows.length > 0 && <Soft>{t('preview.how')}</Soft>}
            <Stack as="ul" gap={1}>
              {list.rows.map((row) => (
                <ListEditorRow
                  key={row.key}
                  row={row}
                  match={describe(matches.get(row.key))}
                  onChange={(said) =>
                    choose({ rows: { ...choices.rows, [row.key]: { ...choices.rows?.[row.key], ...said } } })
                  }
                />
              ))}
            </Stack>
            {rows.some(({ status }) => status === 'known') && <Soft>{t('known')}</Soft>}
          </Stack>
        </Grid>
      </div>
      <Row spread class={css.foot}>
        <Soft>
          {leftOut > 0 && <strong>{t('leftOut', { count: leftOut })} </strong>}
          {t(isUnsure ? 'doubt.first' : 'private')}
        </Soft>
        <Button look="primary" big once aria-disabled={fault !== undefined || isUnsure} onClick={save}>
          {t('save')}
        </Button>
      </Row>
    </Stack>
  );
}

/** Each column by the top of it: its heading, if it has one, and its first cells. */
function columnLabels({ rows, top }: NameTable): string[] {
  const labels: string[][] = [];
  for (const row of rows.slice(Math.max(top, 0))) {
    for (const [index, cell] of row.entries()) {
      labels[index] ??= [];
      if (cell && labels[index].length < 2) labels[index].push(cell.slice(0, 30));
    }
  }
  return labels.map((cells) => cells.join(' · '));
}

function describe(match: ReturnType<typeof useListMatch>['rows'][number] | undefined): string | undefined {
  if (!match || match.status === 'new') return undefined;
  const { name, child, status } = match;
  const isRenamed = child && status === 'known' && !isSpelledAlike(likeness(name, labelOf(child.player)));
  return isRenamed ? t('status.knownAs', { name: nameOf(child.player) }) : t(`status.${status}`);
}
