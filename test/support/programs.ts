import { spawnSync } from 'node:child_process';

/** Whether all of these programs are installed. If not, it says what is skipped. */
export function installed(programs: string[], skipped: string): boolean {
  const missing = programs.filter((program) => spawnSync(program, ['--version']).error);
  if (missing.length > 0) console.warn(`${missing.join(', ')} cannot be found, so these are skipped: ${skipped}.`);
  return missing.length === 0;
}
