import { renderUnicodeCompact } from 'uqr';
import { systemClock } from '../server/clock.ts';
import { type RunningServer, startServer } from '../server/server.ts';
import type { ServeOptions } from './options.ts';

/** How long a database that has stopped answering can hold up the exit. */
const STOP_MS = 15_000;

export async function serve(options: ServeOptions, clock = systemClock): Promise<void> {
  const host = options.host ?? (options.lan ? '0.0.0.0' : '127.0.0.1');
  let server: RunningServer;
  try {
    server = await startServer({ ...options, host }, clock);
  } catch (error) {
    fail(whyNot(error as NodeJS.ErrnoException, host, options.port));
  }

  let stopping = false;
  for (const signal of ['SIGTERM', 'SIGINT']) {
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
  // A log on a full disk, or a terminal that has closed, is no reason to stop a lesson.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  console.log(greeting(server, options));
}

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

function greeting({ url, reach, database }: RunningServer, { lan }: ServeOptions): string {
  const lines = [`One Hundred! is ready at ${url}`];
  const { address, noAddress } = reach();
  if (address) lines.push(`Other devices can join at ${address}`);
  if (address && lan) lines.push(renderUnicodeCompact(address, { border: 2 }));
  if (noAddress === 'this-computer-only') lines.push('Only this computer can open it. Add --lan to let others join.');
  if (noAddress === 'no-network') lines.push('This computer is on no network, so other devices cannot join yet.');
  return [...lines, ...aboutDatabase(database)].join('\n');
}

function aboutDatabase(database: RunningServer['database']): string[] {
  if (database instanceof Error) {
    return [`Online games and classes are off: ${database.message}`, 'Choose another folder with --data.'];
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
