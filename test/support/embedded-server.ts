import { Command } from 'commander';
import { addServeOptions } from '../../dist/node/cli/options.js';
import { seededRandom } from '../../dist/node/coach/seeds.js';
import { startServer } from '../../dist/node/server/server.js';
import { testClock } from './clock.js';
import { SEED, type ServerOptions, temporaryFolder } from './server.ts';

export type EmbeddedOptions = Omit<ServerOptions, 'env'>;
export type EmbeddedServer = Awaited<ReturnType<typeof embedServer>>;

/**
 * Runs the built server inside this process, on loopback, which takes a tenth of the work of starting a process.
 * A test that kills its server, or reads what it prints, needs `startServer`.
 */
export async function embedServer(options: EmbeddedOptions = {}) {
  const { args = [], data = temporaryFolder(), pingMs, seed = SEED } = options;
  let { port = 0, ahead = 0 } = options;
  let clock: ReturnType<typeof testClock>;
  let running: Awaited<ReturnType<typeof startServer>> | undefined;

  async function launch(): Promise<void> {
    clock = testClock(ahead);
    const program = new Command().exitOverride();
    addServeOptions(program, async (flags) => {
      const settings = { ...flags, host: '127.0.0.1', pingMs, randomForRoom: () => seededRandom(seed) };
      running = await startServer(settings, clock);
      port = Number(new URL(running.url).port);
    });
    await program.parseAsync(['--port', `${port}`, '--data', data, '--log-level', 'error', ...args], { from: 'user' });
  }

  async function stop(): Promise<void> {
    const stopping = running;
    running = undefined;
    await stopping?.stop();
  }

  async function moveClock(how: 'later' | 'jump', ms: number): Promise<void> {
    ahead += ms;
    if (running) await clock[how](ms);
  }

  await launch();
  return {
    /** With no slash at the end. */
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    stop,
    /** Starts it again on the same port and data, with nothing left in memory. */
    async restart() {
      await stop();
      await launch();
    },
    /** Lets time pass on its clock, and waits for the work of the timers that fall due. */
    later: (ms: number) => moveClock('later', ms),
    /** Sets its date forward or back, with no time passing. */
    jump: (ms: number) => moveClock('jump', ms),
  };
}
