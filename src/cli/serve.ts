import { renderUnicodeCompact } from 'uqr';
import { type RunningServer, startServer } from '../server/server.ts';
import type { ServeOptions } from './options.ts';

export async function serve(options: ServeOptions): Promise<void> {
  const host = options.host ?? (options.lan ? '0.0.0.0' : '127.0.0.1');
  let server: RunningServer;
  try {
    server = await startServer({ ...options, host });
  } catch (error) {
    console.error(`error: ${whyNot(error as NodeJS.ErrnoException, host, options.port)}`);
    process.exit(1);
  }

  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => server.stop().then(() => process.exit(0)));
  }
  console.log(greeting(server, options));
}

function greeting({ url, reach }: RunningServer, { lan }: ServeOptions): string {
  const lines = [`One Hundred! is ready at ${url}`];
  const { address, noAddress } = reach();
  if (address) lines.push(`Other devices can join at ${address}`);
  if (address && lan) lines.push(renderUnicodeCompact(address, { border: 2 }));
  if (noAddress === 'this-computer-only') lines.push('Only this computer can open it. Add --lan to let others join.');
  if (noAddress === 'no-network') lines.push('This computer is on no network, so other devices cannot join yet.');
  return lines.join('\n');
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
