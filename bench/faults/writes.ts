import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Libsql from 'libsql';
import { DATABASE_FILE } from '../../src/server/store/sqlite.ts';
import type { TestServer } from '../../test/support/server.ts';

/** Makes a running server's writes fail, from outside it. Gives a function that mends them. */
type Breakage = (server: TestServer) => () => void;

const failingDatabase: Breakage = ({ data }) => {
  // Not kept open: a second connection would spare the server its recovery after a kill.
  const run = (statement: string) => {
    const file = new Libsql(join(data, DATABASE_FILE));
    file.exec(`pragma busy_timeout = 30000; ${statement}`);
    file.close();
  };
  run("create trigger fail before insert on entries begin select raise(abort, 'broken'); end");
  return () => run('drop trigger fail');
};

const fullDisk: Breakage = ({ pid }) => {
  const limitFiles = (bytes: string) => void execFileSync('prlimit', ['--pid', String(pid()), `--fsize=${bytes}:`]);
  limitFiles('1');
  return () => limitFiles('unlimited');
};

/** Only Linux has `prlimit`. */
export const BREAKAGES = spawnSync('prlimit', ['--version']).error ? [failingDatabase] : [failingDatabase, fullDisk];
