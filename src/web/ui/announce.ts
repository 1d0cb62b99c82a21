import { signal } from '@preact/signals';
import { language } from '../messages/catalogue.ts';
import { preferences } from '../platform/preferences.ts';

// More than the longest round has to say, since skipping ahead tells all of it at once.
const KEPT = 150;
let count = 0;

export const announcements = signal<readonly { id: number; text: string }[]>([]);

/** Tells a screen reader, once and in order, and reads it aloud if that is turned on. */
export function announce(text: string): void {
  if (!text) return;
  announcements.value = [...announcements.peek(), { id: count++, text }].slice(-KEPT);
  readAloud(text);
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
  const voice = preferences().readAloud && deviceVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.speak(utterance);
}

/** Drops what is still waiting to be read, when the player has moved on. */
export function hush(): void {
  if (preferences().readAloud) globalThis.speechSynthesis?.cancel();
}

/** What one child typed is not for the next to hear. */
export function clearAnnouncements(): void {
  announcements.value = [];
  hush();
}
