import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/private.json';
import { stored } from '../platform/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/Choices.tsx';
import { Notice, Row } from '../ui/Layout.tsx';
import { Soft } from '../ui/Text.tsx';

const t = catalogue('private', english);

/**
 * Whether the room can see this screen, as it can when a laptop is mirrored on the wall; `undefined` until the
 * teacher has said. It lasts through a reload, which would otherwise put mistakes on the wall.
 */
const mirrored = stored('mirrored', { schema: v.boolean() });

/** Whether children's names may be shown. */
export const hasAnswered = (): boolean => mirrored.current.value !== undefined;

/** Whether their mistakes and their levels of help may be. */
export const isPrivate = (): boolean => mirrored.current.value === false;

/** The button that was pressed goes, so the focus starts again from the page's heading. */
function answer(isMirrored: boolean): void {
  mirrored.write(isMirrored);
  document.querySelector('h1')?.focus({ preventScroll: true });
}

export function AskIfMirrored() {
  if (hasAnswered()) return null;
  return (
    <Notice as="section" aria-label={t('ask')} data-screen-only>
      <h2>{t('ask')}</h2>
      <Row fill gap={2}>
        <Button onClick={() => answer(true)}>{t('yes')}</Button>
        <Button onClick={() => answer(false)}>{t('no')}</Button>
      </Row>
    </Notice>
  );
}

export function MirroredSwitch() {
  return hasAnswered() ? <Switch label={t('switch')} on={!isPrivate()} onChange={mirrored.write} /> : null;
}

/** What the room must not see. It is not drawn at all until the teacher has said that the room cannot. */
export function Private({ children }: { children: ComponentChildren }) {
  if (isPrivate()) return <>{children}</>;
  if (!hasAnswered()) return <Soft>{t('unanswered')}</Soft>;
  return (
    <Notice>
      <p>{t('hidden')}</p>
      <Button onClick={() => answer(false)}>{t('off')}</Button>
    </Notice>
  );
}
