import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { language } from '../messages/catalogue.ts';
import { preferences } from '../platform/preferences.ts';

// More than the longest round has to say, since skipping ahead tells all of it at once.
const KEPT = 150;
let count = 0;

export const announcements = signal<readonly { id: number; text: string }[]>([]);

/** How many of the children at this page have read-aloud from their teacher. It is not left on for the next child. */
export const readAloudForPupils = signal(0);

const isReadingAloud = () => preferences().readAloud || readAloudForPupils.peek() > 0;

/** Reads aloud for as long as `on` holds, whatever the device's own switch says. */
export function useReadAloudForPupil(on: boolean | undefined): void {
  useLayoutEffect(() => {
    if (!on) return undefined;
    readAloudForPupils.value++;
    // Browsers list their voices a moment after they are first asked.
    deviceVoice();
    return () => {
      hush();
      readAloudForPupils.value--;
    };
  }, [on]);
}

/** Tells a screen reader, once and in order, and reads it aloud if that is turned on. */
export function announce(text: string): void {
  if (!text) return;
  tellScreenReader(text);
  readAloud(text);
}

export function tellScreenReader(text: string): void {
  announcements.value = [...announcements.peek(), { id: count++, text }].slice(-KEPT);
}

/** The device's own choice of voice if it speaks the language, or else its accent. Voices not on the device send the text to their maker's servers. */
export function deviceVoice(): SpeechSynthesisVoice | undefined {
  const speaks = (voice: SpeechSynthesisVoice, tag: string) =>
    voice.lang.replace('_', '-').toLowerCase().startsWith(tag.toLowerCase());
  const voices = globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && speaks(voice, language.value));
  return (
    voices?.find((voice) => voice.default) ?? voices?.find((voice) => speaks(voice, navigator.language)) ?? voices?.[0]
  );
}

/** Does nothing unless read-aloud is turned on. */
export function readAloud(text: string): void {
  const voice = isReadingAloud() && deviceVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.speak(utterance);
}

/** Drops what is still waiting to be read, when the player has moved on. */
export function hush(): void {
  if (isReadingAloud()) globalThis.speechSynthesis?.cancel();
}

/** What one child typed is not for the next to hear. */
export function clearAnnouncements(): void {
  announcements.value = [];
  hush();
}
