import { useRef, useState } from 'preact/hooks';
import { MAX_PASTE_LENGTH } from '../../classroom/homework/payload.ts';
import { t } from '../messages/homework.ts';
import { readFile } from '../platform/read-file.ts';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import { Row, Stack } from './Layout.tsx';

/** What was pasted, or one file. `text` is missing if the file is too big or cannot be opened. */
export interface Pasted {
  file?: string;
  text: string | undefined;
}

interface Props {
  label: string;
  /** The label of the button that takes what was pasted. */
  action: string;
  /** Returns whether the box may be emptied. */
  onTake(pasted: Pasted[]): boolean | Promise<boolean>;
}

/** Takes text that holds links: pasted, or in files. */
export function PasteBox({ label, action, onTake }: Props) {
  const [text, setText] = useState('');

  async function take() {
    // What was typed in the meantime has not been taken.
    if (await onTake([{ text }])) setText((now) => (now === text ? '' : now));
  }

  return (
    <Stack gap={2}>
      <Field label={label}>
        <textarea
          rows={3}
          value={text}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Row fill gap={2}>
        <Button look="primary" once onClick={take}>
          {action}
        </Button>
        <OpenFiles label={t('openFile')} onOpen={onTake} />
      </Row>
    </Stack>
  );
}

export function OpenFiles({ label, onOpen }: { label: string; onOpen(files: Pasted[]): unknown }) {
  const picker = useRef<HTMLInputElement>(null);

  async function open(input: HTMLInputElement) {
    const files: Pasted[] = [];
    for (const file of [...(input.files ?? [])]) {
      files.push({ file: file.name, text: file.size > MAX_PASTE_LENGTH ? undefined : await readFile(file) });
    }
    input.value = '';
    if (files.length > 0) onOpen(files);
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
