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
  /** The largest file that is read. */
  mostBytes?: number;
  /** Returns whether the box may be emptied. */
  onTake(pasted: Pasted[]): boolean | Promise<boolean>;
}

/** Takes text that holds links: pasted, or in files. */
export function PasteBox({ label, action, mostBytes = MAX_PASTE_LENGTH, onTake }: Props) {
  const [text, setText] = useState('');
  const picker = useRef<HTMLInputElement>(null);

  async function take() {
    // What was typed in the meantime has not been taken.
    if (await onTake([{ text }])) setText((now) => (now === text ? '' : now));
  }

  async function open(input: HTMLInputElement) {
    const files: Pasted[] = [];
    for (const file of [...(input.files ?? [])]) {
      files.push({ file: file.name, text: file.size > mostBytes ? undefined : await readFile(file) });
    }
    input.value = '';
    if (files.length > 0) onTake(files);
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
        <Button look={text ? 'primary' : undefined} once onClick={take}>
          {action}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t('openFile')}</Button>
        <input ref={picker} type="file" multiple hidden onChange={(event) => open(event.currentTarget)} />
      </Row>
    </Stack>
  );
}
