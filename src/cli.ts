#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addServeOptions } from './cli/options.ts';
import { addSimulateCommand } from './cli/simulate.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('one-hundred')
  .description('Serves One Hundred!, with its online tables and classes.')
  .version(version)
  .showSuggestionAfterError(false);

// Loaded only to serve, so that `--help` and the other commands start at once.
addServeOptions(program, async (options) => (await import('./cli/serve.ts')).serve(options));
addSimulateCommand(program);

await program.parseAsync();
