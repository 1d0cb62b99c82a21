import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import Libsql from 'libsql';
import { afterAll, afterEach, beforeAll, onTestFinished } from 'vitest';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import { type Client, closeClients, join, nextCommand, openClass, openTable, playOn, stepType } from './client.ts';
import { type EmbeddedOptions, type EmbeddedServer, embedServer } from './embedded-server.ts';
import { type Postgres, postgresPrograms, startPostgres } from './postgres.ts';
import { type ServerOptions, startServer, type TestServer } from './server.ts';

export const refused = (reason: string) => ({ ok: false, reason });
export const OK = { ok: true };

type Stoppable = { stop(): Promise<unknown> };

function forTheFile<Server extends Stoppable>(start: () => Promise<Server>): Server {
  const server = {} as Server;
  beforeAll(async () => void Object.assign(server, await start()));
  afterEach(closeClients);
  afterAll(() => server.stop());
  return server;
}

function untilTheTestEnds(end: () => Promise<unknown>): void {
  onTestFinished(async () => {
    closeClients();
    await end();
  });
}

/** One server for a file's tests, inside this process. The object is filled in before the first of them. */
export const sharedServer = (options?: EmbeddedOptions) => forTheFile(() => embedServer(options));

/** The same in a process of its own, whose memory can be limited and whose output can be read. */
export const sharedProcess = (options?: ServerOptions) => forTheFile(() => startServer(options));

/** A server inside this process that ends with the test. */
export async function ownServer(options?: EmbeddedOptions): Promise<EmbeddedServer> {
  const server = await embedServer(options);
  untilTheTestEnds(server.stop);
  return server;
}

/** The same in a process of its own, which can be killed and whose output can be read. */
export async function ownProcess(options?: ServerOptions): Promise<TestServer> {
  const server = await startServer(options);
  untilTheTestEnds(server.kill);
  return server;
}

/** Ana, Ben and Cy, just after Ana has pressed Start. */
export async function threeFriends(urls: string | string[], options: Parameters<typeof openTable>[1] = {}) {
  const [first, second = first, third = second] = [urls].flat();
  const ana = await openTable(first, { name: 'Ana', ...options });
  const ben = await join(second, ana.code, { ...options, name: 'Ben' });
  const cy = await join(third, ana.code, { ...options, name: 'Cy' });
  await ana.until(() => ana.view.people.filter(({ away }) => !away).length === 3);
  await ana.act({ type: 'start' });
  const friends = [ana, ben, cy];
  await Promise.all(friends.map((friend) => friend.until(() => friend.state)));
  return friends;
}

/** A teacher and pupils, all connected, before the lesson starts. */
export async function gatherClass(url: string, size: number, options: Parameters<typeof openClass>[1] = {}) {
  const teacher = await openClass(url, options);
  const pupils = await Promise.all(
    Array.from({ length: size }, (_, n) => join(url, teacher.code, { name: `Pupil${n}` })),
  );
  return { teacher, pupils };
}

export async function startLesson(url: string, size: number, options: Parameters<typeof openClass>[1] = {}) {
  const { teacher, pupils } = await gatherClass(url, size, options);
  await teacher.teach({ type: 'start' });
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.state)));
  return { teacher, pupils };
}

/** Plays until the table is at a kind of step, and gives whoever it is then waiting for. */
export async function playUntil(table: Client[], type: string): Promise<Client> {
  await Promise.all(table.map((child) => playOn(child, () => stepType(child) === type)));
  await inStep(table);
  return table.find(nextCommand) ?? table[0];
}

/** Resolves once all have received as much of the game as any of them has now. */
export async function inStep(table: Client[]): Promise<void> {
  const most = Math.max(...table.map(({ state }) => state?.revision ?? 0));
  await Promise.all(table.map((child) => child.until(() => (child.state?.revision ?? 0) >= most)));
}

/** Resolves once a client has received all that the server has sent it so far. */
export async function drained(client: Client): Promise<void> {
  await client.send('peek', { code: '' });
}

/** One PostgreSQL for a file's tests, or `undefined`, and a word about it, if the system has none. */
export function sharedPostgres(skipped: string): Postgres | undefined {
  if (!postgresPrograms) {
    console.warn(`PostgreSQL is not installed, so these are skipped: ${skipped}.`);
    return undefined;
  }
  const postgres = {} as Postgres;
  beforeAll(async () => void Object.assign(postgres, await startPostgres()));
  afterAll(() => postgres.stop());
  return postgres;
}

export function openDatabase({ data }: { data: string }) {
  return new Libsql(joinPath(data, DATABASE_FILE));
}

/** Every byte in a server's data folder, as text. */
export function filesOf({ data }: { data: string }): string {
  return readdirSync(data)
    .map((name) => readFileSync(joinPath(data, name), 'latin1'))
    .join();
}

export const idOf = (child: Client) => child.view.me.id;
export const personSeenBy = (child: Client, id: string) => child.view?.people.find(({ player }) => player.id === id);
export const ONE_ROUND = { settings: { rounds: 1 } } as const;
