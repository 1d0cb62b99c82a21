import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { freePort, temporaryFolder } from './server.ts';

// Debian keeps the server's programs off the PATH, in a folder for each version.
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];

/** The folder of the system's PostgreSQL programs, if it has any. */
export const postgresPrograms = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...versions.map((version) => join(DEBIAN, version, 'bin')),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A throwaway PostgreSQL on loopback. */
export async function startPostgres() {
  const folder = temporaryFolder();
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const program = (name: string) => join(postgresPrograms ?? '', name);
  execFileSync(program('initdb'), ['-D', folder, '-U', 'game', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);

  const port = await freePort();
  let child: ChildProcess;
  let databases = 0;
  process.once('exit', () => child.kill('SIGQUIT'));

  function start(): Promise<void> {
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    child = spawn(program('postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let output = '';
    return new Promise((resolve, reject) => {
      child.stderr?.on('data', (text) => {
        output += text;
        if (output.includes('ready to accept connections')) resolve();
      });
      child.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
    });
  }

  await start();
  const urlOf = (database: string) => `postgres://game:not-for-logs@127.0.0.1:${port}/${database}`;
  return {
    start,
    /** Drops every connection, as a restart does. */
    async stop() {
      if (child.exitCode !== null) return;
      child.kill('SIGINT');
      await once(child, 'exit');
    },
    /** The URL of a new, empty database. */
    async newDatabase(): Promise<string> {
      const name = `game${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
  };
}
