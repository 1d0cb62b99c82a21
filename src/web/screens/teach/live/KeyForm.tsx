import { useState } from 'preact/hooks';
import { readKey } from '../../../client/classes.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { Button } from '../../../ui/Button.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice, Stack } from '../../../ui/Layout.tsx';
import { t } from './words.ts';

/** Brings a class to this computer with its printed key. */
export function KeyForm() {
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    const secret = readKey(typed);
    if (secret) go(routes.teacher(secret));
    else setWrong(true);
  }

  return (
    <details>
      <summary>{t('key.have')}</summary>
      <Stack as="form" gap={2} onSubmit={submit}>
        <Field label={t('key')} action={<Button type="submit">{t('key.use')}</Button>}>
          <input
            type="text"
            value={typed}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={wrong}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setWrong(false);
            }}
          />
        </Field>
        {wrong && <Notice role="alert">{t('key.misshapen')}</Notice>}
      </Stack>
    </details>
  );
}
