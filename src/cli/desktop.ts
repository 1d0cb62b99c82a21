// What `--open` needs, for someone who has double-clicked and cannot add a flag.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

/** In the data folder, for as long as a server that was started with `--open` runs. */
const ADDRESS_FILE = 'running-at.txt';
const ANSWER_MS = 2000;
const PORTS_TO_TRY = 10;

/** On Windows the `open` package needs PowerShell, which schools often block. The launcher has shown that cmd runs. */
const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  win32: ['cmd', '/c', 'start', ''],
  darwin: ['open'],
};

export function openTeachersPage(url: string): void {
  const page = `${url}#/teach`;
  console.log(`If the teacher's page does not open, go to ${page}`);
  const [command, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(command, [...args, page], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

/** Lets a second start find this server, whatever its port. */
export function noteAddress(folder: string, url: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, ADDRESS_FILE), url);
    process.once('exit', () => rmSync(join(folder, ADDRESS_FILE), { force: true }));
  } catch {
    // The game is served without a data folder too, and can still be found at the usual port.
  }
}

/** The address of a One Hundred! that is running from this data folder, or at the address that this one would take. */
export async function findRunning(folder: string, usual: string | undefined): Promise<string | undefined> {
  for (const url of [notedAddress(folder), usual]) if (url && (await isOneHundred(url))) return url;
  return undefined;
}

function notedAddress(folder: string): string | undefined {
  try {
    return new URL('/', readFileSync(join(folder, ADDRESS_FILE), 'utf8')).href;
  } catch {
    return undefined;
  }
}

/** Asks for a file and not for `api/server`, which a server with no database lacks. */
async function isOneHundred(url: string): Promise<boolean> {
  try {
    // Not `fetch`, which follows redirects, refuses some ports, and cannot connect under Wine.
    const request = get(`${url}manifest.webmanifest`, { agent: false, signal: AbortSignal.timeout(ANSWER_MS) });
    const [response] = await once(
      request.on('error', () => {}),
      'response',
    );
    return ((await json(response)) as { name?: unknown }).name === 'One Hundred!';
  } catch {
    return false;
  }
}

/** Counts up, so that the same port comes out each day: a browser remembers its classes by address. */
export async function firstFreePort(from: number, host: string): Promise<number> {
  for (let port = from; port < from + PORTS_TO_TRY; port++) {
    // Windows and macOS let two programs share a port if one takes only loopback, and that one would get our page.
    if ((await isFree(port, '127.0.0.1')) && (await isFree(port, host))) return port;
  }
  return from;
}

async function isFree(port: number, host: string): Promise<boolean> {
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    await once(server.close(), 'close');
    return true;
  } catch {
    return false;
  }
}
