import { readFileSync } from 'node:fs';

/** The fingerprint that the build leaves in `dist`, and builds into the page. */
export function builtRelease(): string {
  return readFileSync(new URL('../../.built-from', import.meta.url), 'utf8');
}
