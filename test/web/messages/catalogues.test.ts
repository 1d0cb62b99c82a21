import { readdirSync, readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';

const folder = new URL('../../../src/web/messages/', import.meta.url);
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

describe('no message is left over', () => {
  const src = new URL('../../../src/', import.meta.url);
  const code = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(new URL(path, src), 'utf8'))
    .join('\n');
  // An id is either written out, or built by a template that holds its beginning or its end.
  const heads = [...code.matchAll(/`([\w.-]+\.)\$\{/g)].map(([, head]) => head);
  const tails = [...code.matchAll(/\b(?:t|plan|say)\(`\$\{\w+\}(\.\w+)`/g)].map(([, tail]) => tail);
  const isNamed = (id) =>
    code.includes(`'${id}'`) || heads.some((head) => id.startsWith(head)) || tails.some((tail) => id.endsWith(tail));

  test.each(catalogues('en'))('in %s', (catalogue) => {
    expect(Object.keys(shape('en', catalogue)).filter((id) => !isNamed(id))).toEqual([]);
  });
});
