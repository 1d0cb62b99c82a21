import { type Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS, type Level } from '../coach/position.ts';
import { GAME_IDS, type GameId, gameOf } from '../rules/games.ts';
import { DEALER_OVER_RULES, type HouseRules, type Seat, TIE_RULES } from '../rules/round.ts';

interface Flags extends Required<HouseRules> {
  game: GameId;
  rounds: number;
  matches?: number;
  seed: string;
  bots: Record<Seat, Level>;
  json?: true;
}

const MOST_ROUNDS = 100_000_000;
const ALL_STEADY = 'steady,steady,steady';

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('let computers play many rounds or matches, and see how often each wins')
    .addOption(new Option('--game <id>', 'which game to play').choices(GAME_IDS).default('classic'))
    .option('--rounds <count>', 'how many rounds to play', parseCount, 10_000)
    .addOption(
      new Option('--matches <count>', 'play whole matches for planks instead, with the seats rotating')
        .argParser(parseCount)
        .conflicts('rounds'),
    )
    .option('--seed <text>', 'the same seed gives the same cards', parseSeed, '1')
    .addOption(
      new Option('--bots <levels>', `Player 1, Player 2 and the Dealer, each one of ${LEVELS.join(', ')}`)
        .argParser(parseBots)
        .default(parseBots(ALL_STEADY), ALL_STEADY),
    )
    .addOption(
      new Option('--dealer-over <rule>', 'whether a player who is over wins when the Dealer goes over too')
        .choices(DEALER_OVER_RULES)
        .default('survivors-win'),
    )
    .addOption(new Option('--ties <rule>', 'who wins a tie for closest').choices(TIE_RULES).default('shared'))
    .option('--json', 'print counts as JSON')
    .showHelpAfterError(false)
    .configureOutput({ outputError: (message, write) => write(`${message.trim().replace(/\s+/g, ' ')}\n`) })
    .action(run);
}

async function run({ game, rounds, matches, seed, bots, dealerOver, ties, json }: Flags): Promise<void> {
  const [{ simulate, simulateMatches }, { writeTally }, { progressBar }] = await Promise.all([
    import('../coach/simulation.ts'),
    import('./results.ts'),
    import('./progress.ts'),
  ]);
  const experiment = { game, seed, bots, rules: { dealerOver, ties } };
  const onPlayed = progressBar(matches ?? rounds, process.stderr);
  const results = matches ? simulateMatches(experiment, matches, onPlayed) : simulate(experiment, rounds, onPlayed);
  const unit = gameOf(experiment).pier.tenths ? 'tenths' : 'ones';
  console.log(json ? JSON.stringify({ version: 1, ...experiment, unit, ...results }) : writeTally(experiment, results));
}

function parseCount(text: string): number {
  const rounds = /^\d+$/.test(text) ? Number(text) : 0;
  if (rounds < 1 || rounds > MOST_ROUNDS)
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_ROUNDS}.`);
  return rounds;
}

function parseSeed(text: string): string {
  // Otherwise `--seed --json` would quietly take the flag for the seed.
  if (text === '' || text.startsWith('--')) throw new InvalidArgumentError('Give a word or a number.');
  return text;
}

function parseBots(text: string): Flags['bots'] {
  const levels = text.split(',').map((name) => LEVELS.find((level) => level === name.trim()));
  const [player1, player2, dealer] = levels;
  if (!player1 || !player2 || !dealer || levels.length > 3) {
    throw new InvalidArgumentError(`Give three of ${LEVELS.join(', ')}, with commas between them.`);
  }
  return { player1, player2, dealer };
}
