import { computed, effect, signal } from '@preact/signals';
import { fileMissing } from '../platform/offline/missing-files.ts';
import { preferences } from '../platform/preferences.ts';
import anyCatalogue from './en/common.json';
import { formatter, type Message, type Values } from './format.ts';

export type { Values };

/** What the build makes of a catalogue's English file: see scripts/compile-messages.js. */
type Loaders = Record<string, () => Promise<{ default: Record<string, Record<string, Message>> }>>;

export const LANGUAGES = Object.keys(anyCatalogue);

export const language = computed(() => {
  const wanted = [preferences().language ?? '', ...navigator.languages].flatMap((tag) => [tag, tag.split('-')[0]]);
  return wanted.find((tag) => tag !== undefined && LANGUAGES.includes(tag)) ?? 'en';
});

const inLanguage = computed(() => formatter(language.value));

const arrivals = new Map<string, Promise<void>>();

/** Resolves once every catalogue met so far has words, and rejects if one has none to show. */
export async function messagesReady(): Promise<void> {
  await Promise.all(arrivals.values());
}

/**
 * Gives the function that words one screen's messages, and fetches them in the page's language alone. A component that
 * calls it is drawn again when the language changes. `name` is the catalogue's file name, without `.json`.
 */
export function catalogue<English extends Record<string, string>>(name: string, english: English) {
  const current = signal<(id: string, values: Values) => string>();

  async function fetchWords(wanted: string, format: ReturnType<typeof formatter>) {
    try {
      const words = (await (english as unknown as Loaders)[wanted]?.())?.default[name] ?? {};
      if (language.peek() === wanted || !current.peek())
        current.value = (id, values) => format(words[id] ?? '', values);
    } catch (error) {
      // With no network, the words already on the screen are better than none.
      if (!current.peek()) throw error;
      fileMissing.value = true;
    }
  }

  effect(() => {
    const arrival = fetchWords(language.value, inLanguage.value);
    arrivals.set(name, arrival);
    // It is for whoever awaits `messagesReady` to say so.
    arrival.catch(() => {});
  });

  return (id: keyof English & string, values: Values = {}): string => current.value?.(id, values) ?? '';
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
