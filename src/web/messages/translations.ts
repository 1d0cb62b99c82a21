import type { Messages } from '@lingui/core';

/** The list of files is itself a kilobyte, which a page in English never needs. */
export const translations =
  import.meta.env.MODE === 'single-file'
    ? // A file has no server, and so none of the screens that need one.
      import.meta.glob<Messages>(['./*/*.json', '!./en/*', '!./*/{online,teach}.json'], { import: 'default' })
    : import.meta.glob<Messages>(['./*/*.json', '!./en/*'], { import: 'default' });
