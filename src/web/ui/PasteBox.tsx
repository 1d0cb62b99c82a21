import { useRef, useState } from 'preact/hooks';
import { MAX_PASTE_LENGTH } from '../../classroom/homework/payload.ts';
import { t } from '../messages/homework.ts';
import { readFile } from '../platform/read-file.ts';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import { Row, Stack } from './Layout.tsx';

/** What was pasted, or one file. `text` is missing if the file is too big or cannot be opened. */
export interface Source {
  file?: string;
  text: string | undefined;
}

interface Props {
  label: string;
  /** The label of the button that takes what was pasted. */
  action: string;
  /** Returns whether the box may be emptied. */
  onTake(sources: Source[]): boolean;
}

/** Takes text that holds links: pasted, or in files. */
export function PasteBox({ label, action, onTake }: Props) {
  const [text, setText] = useState('');
  const picker = useRef<HTMLInputElement>(null);

  async function open(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    const sources: Source[] = [];
    for (const file of files) {
      sources.push({ file: file.name, text: file.size > MAX_PASTE_LENGTH ? undefined : await readFile(file) });
    }
    input.value = '';
    if (sources.length > 0) onTake(sources);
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
        <Button look="primary" once onClick={() => onTake([{ text }]) && setText('')}>
          {action}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t('openFile')}</Button>
      </Row>
      <input ref={picker} type="file" multiple hidden onChange={(event) => open(event.currentTarget)} />
    </Stack>
  );
}
