import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const FOLDER = new URL('../src/web/messages/', import.meta.url);
const CATALOGUE = /\/messages\/([\w-]+)\/([\w-]+)\.json(\?words)?$/;
/** What Home and the first sum say. They arrive as one file, under the name of the first. */
const FIRST = ['common', 'home', 'voyage', 'board', 'pier', 'sums'];
/** What src/web/messages/format.ts can fill in. */
const KINDS = ['', 'select', 'plural', 'number', 'number percent'];

/**
 * A Vite plugin for the ICU catalogues. Importing one gives a loader for each language, so that a page downloads only
 * its own. What a loader fetches is compiled, so that the page needs no parser and a bad message fails the build.
 */
export function compileMessages() {
  const languages = readdirSync(FOLDER).filter((name) => !name.includes('.'));
  return {
    name: 'compile-messages',
    enforce: 'pre',
    transform(_, id) {
      const [, language, name, isWords] = CATALOGUE.exec(id) ?? [];
      if (!name) return undefined;
      const together = FIRST.includes(name) ? FIRST : [name];
      const wordsOf = (each) => {
        const path = fileURLToPath(new URL(`${language}/${each}.json`, FOLDER));
        this.addWatchFile(path);
        const messages = Object.entries(JSON.parse(readFileSync(path, 'utf8')));
        return JSON.stringify(Object.fromEntries(messages.map(([key, text]) => [key, compile(text)])));
      };
      const entries = isWords
        ? together.map((each) => `"${each}": ${wordsOf(each)}`)
        : languages.map((tag) => `"${tag}": () => import("../${tag}/${together[0]}.json?words")`);
      return { code: `export default {${entries}}`, map: null, moduleType: 'js' };
    },
  };
}

function compile(text) {
  const parts = compileMessageOrThrow(text);
  const unknown = kindsIn(parts).find((kind) => !KINDS.includes(kind));
  if (unknown) throw new Error(`The page cannot fill in "${unknown}": ${text}`);
  // Most messages are plain words, which need no list around them.
  return parts.length === 1 && typeof parts[0] === 'string' ? parts[0] : parts;
}

function kindsIn(parts) {
  return parts.filter(Array.isArray).flatMap(([, kind = '', more = {}]) => {
    if (typeof more === 'string') return `${kind} ${more}`;
    const { offset, ...cases } = more;
    return [offset ? 'offset' : kind, ...Object.values(cases).flatMap(kindsIn)];
  });
}
