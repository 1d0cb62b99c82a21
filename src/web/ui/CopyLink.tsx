import { useRef, useState } from 'preact/hooks';
import { page } from '../messages/page.ts';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import { Stack } from './Layout.tsx';
import { Soft } from './Text.tsx';

const ONLY_HERE = /^(file:|https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/])/;

/** A link to hand out. The clipboard is missing over plain HTTP, so the link can always be selected instead. */
export function CopyLink({ label, link, action = page('copy') }: { label: string; link: string; action?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ link: string; copied: boolean }>();

  async function copy() {
    field.current?.select();
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setLast({ link, copied: copied || document.execCommand('copy') });
  }

  return (
    <Stack gap={1}>
      <Field label={label} action={<Button onClick={copy}>{action}</Button>}>
        <input ref={field} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      {ONLY_HERE.test(link) && <Soft>{page('onlyHere')}</Soft>}
      <p role="status">{last?.link === link && page(last.copied ? 'copied' : 'copyByHand')}</p>
    </Stack>
  );
}
