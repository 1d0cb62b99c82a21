import { readFileSync } from 'node:fs';

/** What a client must say for the built server to let it in. */
export const builtRelease = () => readFileSync(new URL('../../dist/.built-from', import.meta.url), 'utf8');
