import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

type System = Pick<NodeJS.Process, 'platform' | 'arch' | 'env'>;

/** libsql's native library cannot be loaded on this computer. No choice of folder would mend that. */
export class NoSqlite extends Error {
  constructor(error: NodeJS.ErrnoException, system: System = process) {
    super(causeOf(error, system));
  }
}

/** With `require`, since a failed `import` of libsql ends Node.js 20 even when it is caught. */
export function checkSqliteLoads(): void {
  try {
    createRequire(import.meta.url)('libsql');
  } catch (error) {
    throw new NoSqlite(error as NodeJS.ErrnoException);
  }
}

function causeOf({ code, message }: NodeJS.ErrnoException, { platform, arch, env }: System): string {
  if (platform === 'win32' && arch !== 'x64') {
    const system = arch === 'arm64' ? 'Windows on ARM' : '32-bit Windows';
    return `libsql, which stores them, has no build for ${system}. Use the x64 bundle or the x64 Node.js, which Windows 11 also runs on ARM.`;
  }
  // Windows says only that "the specified module could not be found", and names the library that was found.
  const hasRuntime = () => existsSync(join(env.SystemRoot ?? '', 'System32', 'vcruntime140.dll'));
  if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED' && !hasRuntime()) {
    return `libsql, which stores them, needs VCRUNTIME140.dll. Install Microsoft's Visual C++ Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe, then stop One Hundred! and start it again.`;
  }
  return code === 'MODULE_NOT_FOUND'
    ? `libsql, which stores them, has no build installed for ${platform} on ${arch}. Install One Hundred! again on this computer, or use PostgreSQL with --database-url.`
    : `libsql, which stores them, could not be loaded: ${message.split(/\r?\n/)[0]}`;
}
