import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest kills its workers before they can tidy up, so their temporary folders go into one that ends with the run. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'one-hundred-'));
  // PostgreSQL may run as another user, who must be able to pass through.
  chmodSync(folder, 0o711);
  process.env.RUN_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
