import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { SeenPupil } from '../../client/class-homework.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { PersonalCodeForm } from './CodeForm.tsx';

interface Props {
  seen: readonly SeenPupil[];
  /** From a login card's QR code. */
  card: string | undefined;
  notice: ComponentChildren;
  onIn(token: string): void;
}

/** With no connection, the pupils whose homework this device has seen can go on under their last sign-in. */
export function OfflineSignIn({ seen, card, notice, onIn }: Props) {
  const [typed, setTyped] = useState(card);
  const holder = typed ? seen.find((pupil) => pupil.card === typed) : undefined;
  useLayoutEffect(() => holder && onIn(holder.token), [holder?.token]);

  return (
    <Page title={seen[0]?.className || t('pupil.offline')} width="narrow">
      {notice}
      <p>{t('offline.who')}</p>
      {seen.some(({ cards }) => cards) ? (
        <>
          <PersonalCodeForm onRead={setTyped} />
          {typed && !holder && <Notice role="alert">{t('offline.unknownCard')}</Notice>}
        </>
      ) : (
        seen.map(({ me, token }) => (
          <Button key={me.id} look="primary" big once onClick={() => onIn(token)}>
            <Animal animal={me.animal} />
            {t('signIn.carryOn', { name: nameOf(me) })}
          </Button>
        ))
      )}
    </Page>
  );
}
