import { type Messages, setupI18n } from '@lingui/core';
import { computed, effect, signal } from '@preact/signals';
import { fileMissing } from '../platform/offline/missing-files.ts';
import { preferences } from '../platform/preferences.ts';

// English comes with each screen's code. Other languages are fetched a catalogue at a time, when wanted.
const translated = Object.keys(import.meta.glob(['./*/common.json', '!./en/*']));

export const LANGUAGES = ['en', ...translated.map((path) => path.split('/')[1] ?? 'en')];

export const language = computed(() => {
  const wanted = [preferences().language ?? '', ...navigator.languages].flatMap((tag) => [tag, tag.split('-')[0]]);
  return wanted.find((tag) => tag !== undefined && LANGUAGES.includes(tag)) ?? 'en';
});

const loading = new Set<Promise<unknown>>();

/** Resolves once every catalogue met so far is in the current language, or has failed to arrive. */
export async function messagesReady(): Promise<void> {
  await Promise.all(loading);
}

export type Values = Record<string, string | number>;

/**
 * Gives the function that words one screen's messages. A component that calls it is drawn again
 * when the language changes. `name` is the catalogue's file name, without `.json`.
 */
export function catalogue<English extends Record<string, string>>(name: string, english: English) {
  const speaker = (locale: string, messages: Messages) => setupI18n({ locale, messages: { [locale]: messages } });
  const current = signal(speaker('en', english));

  effect(() => {
    const wanted = language.value;
    if (wanted === 'en') {
      current.value = speaker('en', english);
      return;
    }
    const arrival = import('./translations.ts')
      .then(({ translations }) => translations[`./${wanted}/${name}.json`]?.())
      .then((messages) => {
        if (language.peek() === wanted) current.value = speaker(wanted, { ...english, ...messages });
      })
      // With no network, the words already on the screen are better than none.
      .catch(() => {
        fileMissing.value = true;
      })
      .finally(() => loading.delete(arrival));
    loading.add(arrival);
  });

  return (id: keyof English & string, values?: Values): string => current.value._(id, values);
}

/** "Fox, Frog and Owl" */
export function listOf(items: readonly string[]): string {
  // British English leaves out the comma before "and", as the rest of the English here does.
  return new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value).format(items);
}

/** "4 March 2026", or "March 4, 2026", as the reader's own region has it. */
export function writeDate(at: number, format: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  const regional = navigator.languages.find((tag) => tag.startsWith(language.value));
  return new Date(at).toLocaleDateString(regional ?? language.value, format);
}
