import { effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/private.json';
import { route } from '../platform/location.ts';
import { stored } from '../platform/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/Choices.tsx';
import { Notice, Row } from '../ui/Layout.tsx';
import { Soft } from '../ui/Text.tsx';

const t = catalogue('private', english);

/** With no touch for this long, the teacher may have walked away, or plugged in the projector. */
const UNTOUCHED_MS = 60 * 60_000;
const LOOK_EVERY_MS = 10_000;

/** That the room can see this screen, as it can when a laptop is mirrored on the wall. This is safe to remember. */
const mirrored = stored('mirrored', { schema: v.boolean() });
const isMirrored = () => mirrored.current.value === true;

/** The class for which the teacher has said that it cannot. That holds only while they stay at work on its page. */
const privateIn = signal<string | undefined>(undefined);
let touchedAt = 0;

/** A server class's address with no place is its projector's page. */
function classOnScreen(): string | undefined {
  const { screen, rest } = route.value;
  return screen === 'class' || (screen === 'teach' && rest.length > 1) ? `${screen}/${rest[0]}` : undefined;
}

function askAgain(): void {
  privateIn.value = undefined;
}

function askAgainIfUntouched(): void {
  if (Math.abs(Date.now() - touchedAt) > UNTOUCHED_MS) askAgain();
}

effect(() => {
  // A hand-in's link only passes through, on its way to a class.
  if (route.value.screen !== 'hand-in' && classOnScreen() !== privateIn.peek()) askAgain();
});
effect(() => {
  if (privateIn.value === undefined) return undefined;
  const timer = setInterval(askAgainIfUntouched, LOOK_EVERY_MS);
  return () => clearInterval(timer);
});
addEventListener('pagehide', askAgain);
addEventListener('visibilitychange', askAgainIfUntouched);
for (const touch of ['pointerdown', 'keydown', 'wheel']) {
  addEventListener(
    touch,
    () => {
      askAgainIfUntouched();
      touchedAt = Date.now();
    },
    { capture: true, passive: true },
  );
}

/** Whether children's mistakes and their levels of help may be shown. */
export const isPrivate = (): boolean => privateIn.value !== undefined && privateIn.value === classOnScreen();

/** Whether their names may be. */
export const hasAnswered = (): boolean => isMirrored() || isPrivate();

function setMirrored(canSee: boolean): void {
  touchedAt = Date.now();
  privateIn.value = canSee ? undefined : classOnScreen();
  mirrored.write(canSee || undefined);
}

/** The button that was pressed goes, so the focus starts again from the page's heading. */
function answer(canSee: boolean): void {
  setMirrored(canSee);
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
  return hasAnswered() ? <Switch label={t('switch')} on={!isPrivate()} onChange={setMirrored} /> : null;
}

/** In place of something private, where a button to show it would be one too many. */
export const Hidden = () => <Soft>{t(hasAnswered() ? 'hidden' : 'unanswered')}</Soft>;

/** What the room must not see. It is not drawn at all until the teacher has said that the room cannot. */
export function Private({ children }: { children?: ComponentChildren }) {
  if (isPrivate()) return <>{children}</>;
  if (!hasAnswered()) return <Hidden />;
  return (
    <Notice>
      <p>{t('hidden')}</p>
      <Button onClick={() => answer(false)}>{t('off')}</Button>
    </Notice>
  );
}
