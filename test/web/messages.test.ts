import { readdirSync, readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';

const folder = new URL('../../src/web/messages/', import.meta.url);
const languages = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? [entry.name] : [],
);
const catalogues = (language) => readdirSync(new URL(language, folder));

/** The names of the values that a compiled message uses, at any depth. */
function placeholders(tokens) {
  if (!Array.isArray(tokens)) return [];
  return tokens
    .filter(Array.isArray)
    .flatMap(([name, , cases]) => [name, ...Object.values(cases ?? {}).flatMap(placeholders)]);
}

function shape(language, catalogue) {
  const messages = JSON.parse(readFileSync(new URL(`${language}/${catalogue}`, folder), 'utf8'));
  return Object.fromEntries(
    Object.entries(messages).map(([id, message]) => [
      id,
      message.trim() ? [...new Set(placeholders(compileMessageOrThrow(message)))].sort() : 'empty',
    ]),
  );
}

test('the game is in English and Spanish', () => {
  expect(languages).toEqual(expect.arrayContaining(['en', 'es']));
});

describe.each(languages.filter((language) => language !== 'en'))('%s', (language) => {
  test('has every catalogue', () => {
    expect(catalogues(language)).toEqual(catalogues('en'));
  });

  test.each(catalogues('en'))('%s has every message, with the same placeholders', (catalogue) => {
    expect(shape(language, catalogue)).toEqual(shape('en', catalogue));
  });
});
