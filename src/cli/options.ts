import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import type { ServerSettings } from '../server/settings.ts';

const DEFAULT_PORT = 8100;

export interface ServeOptions extends Omit<ServerSettings, 'host'> {
  host?: string;
  lan: boolean;
  open: boolean;
  /** Whether a flag or a variable named the port. */
  portChosen: boolean;
}

/** Makes serving the command's default action. Each flag is also an environment variable. */
export function addServeOptions(program: Command, serve: (options: ServeOptions) => Promise<void>): void {
  const options = [
    new Option('--port <number>', 'port to listen on; 0 picks a free one')
      .argParser(wholeNumber(0, 65535))
      .default(DEFAULT_PORT),
    new Option('--host <address>', 'address to listen on (default: 127.0.0.1)').argParser(filledIn),
    new Option('--lan', "open the server to this room's network, and print a QR code"),
    new Option('--open', "open the teacher's page, on the server that is already running if there is one"),
    new Option('--public-url <url>', 'the address that pupils use, for links and QR codes').argParser(webAddress),
    new Option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed').argParser(proxies),
    new Option('--data <folder>', "where the SQLite file is kept (default: the user's data folder)").argParser(
      filledIn,
    ),
    new Option('--database-url <url>', 'store to PostgreSQL instead: postgres://…'),
    new Option('--keep-classes <days>', 'set a class aside after this many idle days; it is erased 30 days later')
      .argParser(wholeNumber(1, 3650))
      .default(400),
    new Option('--limit <name=number,…>', `change limits: ${Object.keys(DEFAULT_LIMITS).join(', ')}`).argParser(limits),
    new Option('--log-level <level>', 'least serious message to log')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
  ];
  for (const option of options) {
    const variable = variableFor(option.name());
    // An empty variable is how a service file leaves a setting out.
    if (process.env[variable] === '') delete process.env[variable];
    program.addOption(option.env(variable));
  }

  program.action(async () => {
    const chosen = program.opts<ServeOptions>();
    // Checked here because Commander would print the bad value, and with it a password.
    if (chosen.databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(chosen.databaseUrl)) {
      program.error('error: --database-url must begin with postgres://');
    }
    // Commander takes any value of a switch's variable as "on", even "false".
    const isOn = (name: 'lan' | 'open') =>
      program.getOptionValueSource(name) === 'env'
        ? !/^(0|false|no|off)$/i.test(process.env[variableFor(name)] ?? '')
        : chosen[name] === true;
    const portChosen = program.getOptionValueSource('port') !== 'default';
    await serve({ ...chosen, lan: isOn('lan'), open: isOn('open'), portChosen });
  });
}

function variableFor(flag: string): string {
  return `ONE_HUNDRED_${flag.toUpperCase().replaceAll('-', '_')}`;
}

function wholeNumber(least: number, most: number) {
  return (typed: string) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function filledIn(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return typed;
}

function webAddress(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new InvalidArgumentError('It must be a web address, such as https://cards.example.org.');
  }
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}

function proxies(typed: string): string[] {
  return typed.split(',').map((part) => {
    const [address = '', bits, ...rest] = part.trim().split('/');
    const size = { 0: -1, 4: 32, 6: 128 }[isIP(address)] ?? -1;
    const fits = bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= size);
    if (size > 0 && fits && rest.length === 0) return part.trim();
    throw new InvalidArgumentError('It must be addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
  });
}

function limits(typed: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const changes = typed.split(',').map((part) => {
    const [, name = '', number = ''] = /^\s*([\w-]+)=(.*)$/.exec(part) ?? [];
    if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name, wholeNumber(1, 1e9)(number.trim())];
    throw new InvalidArgumentError(`It must be name=number, for one of ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  });
  return { ...earlier, ...Object.fromEntries(changes) };
}
