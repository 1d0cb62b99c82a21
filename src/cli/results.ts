import { writeTenths } from '../arithmetic/sum.ts';
import { type Experiment, type MatchResults, marginOf, type Results } from '../coach/simulation.ts';
import { gameOf, type Pier } from '../rules/games.ts';
import { SEATS, type Seat } from '../rules/round.ts';

const SEAT_NAMES: Record<Seat, string> = { player1: 'Player 1', player2: 'Player 2', dealer: 'Dealer' };

/** A total as it is written: 56 whole tenths are 5.6. */
const amount = (pier: Pier, total: number) => (pier.tenths ? total / 10 : total);

function endingsOn(pier: Pier): [keyof Results['endings'], string][] {
  return [
    ['closest', `Closest to ${amount(pier, pier.end)} won`],
    ['dealer-over', 'The Dealer went over'],
    ['both-players-over', 'Both players went over'],
  ];
}

/** From the Dealer's line to the end, in four. */
function bandsOn(pier: Pier) {
  const { end, line } = pier;
  const write = (total: number) => (pier.tenths ? writeTenths(total) : `${total}`);
  const width = (end - line) / 4;
  const near = [0, 1, 2, 3].map((band) => ({ from: line + band * width, to: line + (band + 1) * width - 1 }));
  return [
    { name: `under ${write(line)}`, from: 0, to: line - 1 },
    ...near.map((band) => ({ name: `${write(band.from)} to ${write(band.to)}`, ...band })),
    { name: write(end), from: end, to: end },
    { name: `over ${write(end)}`, from: end + 1, to: Number.POSITIVE_INFINITY },
  ];
}

const FULL_BAR = 50;

/** A simulation's results, for reading in a terminal. */
export function writeTally(experiment: Experiment, results: Results | MatchResults): string {
  const { game, seed, bots, rules } = experiment;
  const { rounds, wins, endings, totals } = results;
  const { pier } = gameOf(experiment);
  const isMatches = 'matches' in results;
  return [
    `${rounds.toLocaleString('en')} ${rounds === 1 ? 'round' : 'rounds'}${game === 'classic' ? '' : ` of ${game}`}, seed ${JSON.stringify(seed)}`,
    `House rules: --dealer-over ${rules.dealerOver} --ties ${rules.ties}`,
    ...(isMatches ? matchLines(experiment, pier, results) : []),
    '',
    'Wins, with 95% margins in points (a round can have several winners)',
    ...SEATS.map(
      (seat) =>
        `  ${SEAT_NAMES[seat].padEnd(10)}${(isMatches ? '' : bots[seat]).padEnd(13)}${rate(wins[seat], rounds)}`,
    ),
    '',
    'How rounds ended',
    ...endingsOn(pier).map(([reason, name]) => `  ${name.padEnd(23)}${rate(endings[reason], rounds)}`),
    ...SEATS.flatMap((seat) => ['', `Final totals: ${SEAT_NAMES[seat]}`, ...histogram(pier, totals[seat], rounds)]),
  ].join('\n');
}

function matchLines({ bots }: Experiment, pier: Pier, { matches, rounds, matchWins, planks }: MatchResults): string[] {
  return [
    '',
    `Matches won, of ${matches.toLocaleString('en')} (a match can be shared), and planks a round`,
    ...SEATS.map((seat, bot) => {
      const average = amount(pier, (planks[bot] ?? 0) / rounds)
        .toFixed(pier.tenths ? 2 : 1)
        .padStart(8);
      return `  ${`Bot ${bot + 1}`.padEnd(10)}${bots[seat].padEnd(13)}${rate(matchWins[bot] ?? 0, matches)}${average}`;
    }),
  ];
}

function rate(count: number, of: number): string {
  return `${percent(count / of)} ± ${(100 * marginOf(count, of)).toFixed(1)}`;
}

function histogram(pier: Pier, totals: Results['totals'][Seat], rounds: number): string[] {
  const rows = bandsOn(pier).map(({ name, from, to }) => {
    const within = Object.entries(totals).filter(([total]) => Number(total) >= from && Number(total) <= to);
    return { name, count: within.reduce((sum, [, count]) => sum + count, 0) };
  });
  const absent = rows.reduce((left, { count }) => left - count, rounds);
  if (absent > 0) rows.push({ name: 'no turn', count: absent });
  const width = Math.max(...rows.map(({ name }) => name.length)) + 1;
  return rows.map(({ name, count }) =>
    `  ${name.padEnd(width)}${percent(count / rounds)} ${'#'.repeat(Math.round((FULL_BAR * count) / rounds))}`.trimEnd(),
  );
}

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`.padStart(6);
}
