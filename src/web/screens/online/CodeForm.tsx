import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { findCode, readPersonalCode } from '../../../protocol/codes.ts';
import { t } from '../../messages/online.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Layout.tsx';
import css from './online.module.css';

interface Props {
  /** A code that has just failed, to be mended. */
  wrong?: { typed: string; why: string };
  /** Whether typing a code is all that the page is for. */
  takesFocus?: boolean;
  /** For a page that is already at a code, and so would not notice the same one again. */
  onGo?(): void;
}

export function CodeForm({ wrong, takesFocus, onGo }: Props) {
  function enter(code: string) {
    go(routes.join(code), { replace: wrong !== undefined });
    onGo?.();
  }
  return <Form kind="code" wrong={wrong} takesFocus={takesFocus} read={findCode} onRead={enter} />;
}

/** For the code on a pupil's login card. */
export function PersonalCodeForm({ onRead }: Pick<FormProps, 'onRead'>) {
  return <Form kind="personalCode" takesFocus read={readPersonalCode} onRead={onRead} />;
}

interface FormProps extends Omit<Props, 'onGo'> {
  kind: 'code' | 'personalCode';
  read(typed: string): string | undefined;
  onRead(code: string): void;
}

function Form({ kind, wrong, takesFocus, read, onRead }: FormProps) {
  const [typed, setTyped] = useState(wrong?.typed ?? '');
  const [why, setWhy] = useState(wrong?.why);
  const field = useRef<HTMLInputElement>(null);
  const whyId = useId();

  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    const code = read(typed);
    if (code) onRead(code);
    else setWhy(t(`${kind}.misshapen`));
  }

  return (
    <Panel as="form" onSubmit={submit}>
      <Field
        label={t(`${kind}.label`)}
        action={
          <Button type="submit" look="gold">
            {t('join')}
          </Button>
        }
      >
        <input
          ref={field}
          class={css.code}
          type="text"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          aria-invalid={why !== undefined}
          aria-describedby={whyId}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWhy(undefined);
          }}
        />
      </Field>
      <p id={whyId} class={css.refusal} role="alert">
        {why}
      </p>
    </Panel>
  );
}
