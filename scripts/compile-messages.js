import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** A Vite plugin that compiles the ICU catalogues, so that the page needs no parser and a bad message fails the build. */
export function compileMessages() {
  return {
    name: 'compile-messages',
    enforce: 'pre',
    transform(json, id) {
      if (!/\/messages\/[\w-]+\/[\w-]+\.json$/.test(id)) return undefined;
      const compiled = Object.entries(JSON.parse(json)).map(([key, message]) => [key, compileMessageOrThrow(message)]);
      return { code: JSON.stringify(Object.fromEntries(compiled)), map: null };
    },
  };
}
