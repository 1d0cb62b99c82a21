import { isIP } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { type Clock, systemClock } from '../server/clock.ts';
import { ownUrl } from '../server/http/reach.ts';
import { type RunningServer, startServer } from '../server/server.ts';
import { dataFolder } from '../server/store/database.ts';
import { NoSqlite } from '../server/store/no-sqlite.ts';
import { DatabaseInUse } from '../server/store/schema.ts';
import { findRunning, firstFreePort, noteAddress, openTeachersPage } from './desktop.ts';
import type { ServeOptions } from './options.ts';

/** How long a database that has stopped answering can hold up the exit. */
const STOP_MS = 15_000;
/**
 * Where memory is plentiful, V8 lets a heap grow to four times what it holds before collecting it, and such a
 * collection holds up every table. This is a proportion and no limit, so a larger server still takes what it needs.
 */
const HEAP_GROWTH = '--heap-growing-percent=50';
const SECONDS_TO_START = 20;
/** Node.js sends this on Windows too. */
const WINDOW_CLOSED = 'SIGHUP';
const HOW_TO_STOP = `Keep this window open during the lesson. To stop, close it or press Ctrl+C.
Deja esta ventana abierta durante la clase. Para terminar, ciérrala o presiona Ctrl+C.`;

export async function serve(options: ServeOptions, clock = systemClock): Promise<void> {
  const host = options.host ?? (options.lan ? '0.0.0.0' : '127.0.0.1');
  if (options.open && (await openRunning(options, host))) return;
  const port = options.open && !options.portChosen ? await firstFreePort(options.port, host) : options.port;

  setFlagsFromString(HEAP_GROWTH);
  let server: RunningServer;
  try {
    server = await startServer({ ...options, host, port }, clock);
  } catch (error) {
    // Two double clicks close together: the other one has the database, and will soon be listening.
    for (let tries = 0; options.open && error instanceof DatabaseInUse && tries < SECONDS_TO_START; tries++) {
      if (await openRunning(options, host)) return;
      await setTimeout(1000);
    }
    fail(whyNot(error as NodeJS.ErrnoException, host, port));
  }

  stopOn(['SIGTERM', 'SIGINT', ...(options.open ? [WINDOW_CLOSED] : [])], server, clock);
  // A log on a full disk, or a terminal that has closed, is no reason to stop a lesson.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  if (options.open) noteAddress(dataFolder(options), server.url);
  console.log(greeting(server, options));
  if (port !== options.port) {
    console.log(`Another program has port ${options.port}. To open a class made there, use its teacher's link.`);
  }
  if (options.open) {
    openTeachersPage(server.url);
    console.log(`\n${HOW_TO_STOP}`);
  }
}

async function openRunning(options: ServeOptions, host: string): Promise<boolean> {
  const { port } = options;
  const usual = port === 0 ? undefined : ownUrl({ address: host, family: `IPv${isIP(host)}`, port });
  const url = await findRunning(dataFolder(options), usual);
  if (!url) return false;
  console.log(`One Hundred! is already running at ${url}\nTo stop it, close the window that started it.`);
  openTeachersPage(url);
  return true;
}

function stopOn(signals: string[], server: RunningServer, clock: Clock): void {
  let stopping = false;
  for (const signal of signals) {
    // Not `once`: Ctrl+C under npm arrives twice, and the second must not cut the writes short.
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      clock.after(STOP_MS, () => fail('the database did not answer in time.'));
      server.stop().then(
        () => process.exit(0),
        (error) => fail(error.message),
      );
    });
  }
}

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

function greeting({ url, reach, database }: RunningServer, { lan }: ServeOptions): string {
  const lines = [`One Hundred! is ready at ${url}`];
  const { address, noAddress, networks = [] } = reach();
  if (address) lines.push(`Other devices can join at ${address}`);
  if (address && lan) lines.push(renderUnicodeCompact(address, { border: 2 }));
  for (const other of networks.slice(1)) lines.push(`Or, on ${other.adapter}: ${other.address}`);
  if (noAddress === 'this-computer-only') lines.push('Only this computer can open it. Add --lan to let others join.');
  if (noAddress === 'no-network') lines.push('This computer is on no network, so other devices cannot join yet.');
  return [...lines, ...aboutDatabase(database)].join('\n');
}

function aboutDatabase(database: RunningServer['database']): string[] {
  if (database instanceof Error) {
    const advice = database instanceof NoSqlite ? 'The rest of the game works.' : 'Choose another folder with --data.';
    return [`Online games and classes are off: ${database.message}`, advice];
  }
  const { all, setAside } = database.classes;
  const lines = [
    `Online games and classes are kept in ${database.place}`,
    database.isNew ? 'This is a new, empty database.' : `It holds ${all} ${all === 1 ? 'class' : 'classes'}.`,
  ];
  if (setAside > 0) {
    lines.push(`Set aside as idle: ${setAside}. If that is a surprise, check this computer's date and --keep-classes.`);
  }
  return lines;
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `port ${port} is in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Check --host.`;
    default:
      return message;
  }
}
