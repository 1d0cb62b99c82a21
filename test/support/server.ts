import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const SERVE = fileURLToPath(new URL('serve.js', import.meta.url));

export const SEED = 'tests';

export interface ServerOptions {
  args?: string[];
  env?: Record<string, string>;
  /** A data folder of the caller's. Without one, a temporary folder lasts until this process ends. */
  data?: string;
  port?: number;
  /** Milliseconds to add to the server's clock. */
  ahead?: number;
  /** How soon a silent connection is noticed. */
  pingMs?: number;
  /** Every room draws its cards, dice and groups afresh from this, whatever other rooms do. */
  seed?: string;
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

const running = new Set<ChildProcess>();
const folders: string[] = [];
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(process.env.RUN_FOLDER ?? tmpdir(), 'one-hundred-'));
  folders.push(folder);
  return folder;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs the built server as a process of its own, on loopback, and resolves once it is listening. */
export async function startServer(options: ServerOptions = {}) {
  const { args = [], env = {}, data = temporaryFolder(), pingMs, seed = SEED } = options;
  let port = options.port ?? 0;
  let ahead = options.ahead ?? 0;
  let output = '';
  let child: ChildProcess;

  function launch(): Promise<void> {
    const words = [SERVE, JSON.stringify({ ahead, pingMs, seed }), '--port', `${port}`, '--data', data, ...args];
    const from = output.length;
    const launched = spawn(process.execPath, words, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    child = launched;
    running.add(launched);
    return new Promise((resolve, reject) => {
      let ready: RegExpExecArray | null = null;
      const onOutput = (text: string) => {
        output += text;
        ready ??= /is ready at http:\S+:(\d+)\//.exec(output.slice(from));
        if (!ready) return;
        port = Number(ready[1]);
        resolve();
      };
      launched.stdout.setEncoding('utf8').on('data', onOutput);
      launched.stderr.setEncoding('utf8').on('data', onOutput);
      launched.once('error', reject).once('close', () => {
        running.delete(launched);
        reject(new Error(`The server stopped before it was ready:\n${output.slice(from)}`));
      });
    });
  }

  async function end(signal: NodeJS.Signals): Promise<number | null> {
    if (running.has(child)) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  async function moveClock(how: 'later' | 'jump', ms: number): Promise<void> {
    ahead += ms;
    if (!running.has(child)) return;
    child.send({ how, ms });
    await once(child, 'message');
  }

  await launch();
  return {
    /** With no slash at the end. */
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    pid: () => child.pid as number,
    /** All that it has printed, across restarts. */
    output: () => output,
    /** SIGTERM. Resolves to the exit code. */
    stop: () => end('SIGTERM'),
    /** SIGKILL. */
    kill: () => end('SIGKILL'),
    /** Starts it again on the same port and data, first killing it if it is still running. */
    async restart() {
      await end('SIGKILL');
      await launch();
    },
    /** Lets time pass on its clock, and waits for the work of the timers that fall due. */
    later: (ms: number) => moveClock('later', ms),
    /** Sets its date forward or back, with no time passing. */
    jump: (ms: number) => moveClock('jump', ms),
  };
}
