import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Usage {
  /** User and system time of the whole process, with all its threads. */
  cpuMicros: number;
  /** Read and written on its TCP connections. */
  bytes: number;
  rssMB: number;
  peakMB: number;
  heapMB: number;
  /** The longest that its event loop has been held up since the last question. */
  stallMs: number;
}

export interface MeasuredServer {
  url: string;
  /** `collect` first runs a full garbage collection, so that `heapMB` is what is really held. */
  usage(question?: 'collect'): Promise<Usage>;
  /** Kills it outright, and starts it again on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs a program that takes `--port` and prints its address, in a process of its own. */
export async function startMeasured(program: string, args: string[] = []): Promise<MeasuredServer> {
  const profile = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  let child: ChildProcess;

  function launch(port: string): Promise<string> {
    child = fork(inProject(program), ['--port', port, ...args], {
      execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...profile],
      env: { NODE_ENV: 'production', NODE_OPTIONS: process.env.SERVER_OPTIONS },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${program} stopped before it was ready`)));
      child.stdout?.on('data', (text) => {
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(text) ?? [];
        if (url) resolve(url);
      });
    });
  }

  const url = await launch('0');
  return {
    url,
    async usage(question) {
      child.send(question ?? 'usage');
      return (await once(child, 'message'))[0];
    },
    async restart() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      await launch(new URL(url).port);
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** The built command, as a school runs it. */
export function startOurs(data = dataFolder(), args: string[] = []): Promise<MeasuredServer> {
  return startMeasured('dist/node/cli.js', ['--data', data, '--log-level', 'warn', ...args]);
}

/** On the project's disk, since the system's temporary folder may be in memory, where a sync costs nothing. */
export function dataFolder(): string {
  const cache = inProject('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// A signal's default action would skip the `exit` listeners.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
