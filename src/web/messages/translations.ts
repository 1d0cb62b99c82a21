import type { Messages } from '@lingui/core';

/** The list of files is itself a kilobyte, which a page in English never needs. */
export const translations = import.meta.glob<Messages>(['./*/*.json', '!./en/*'], { import: 'default' });
