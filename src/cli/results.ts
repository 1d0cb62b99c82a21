import { type Experiment, marginOf, type Results } from '../coach/simulation.ts';
import { SEATS, type Seat } from '../rules/round.ts';

const SEAT_NAMES: Record<Seat, string> = { player1: 'Player 1', player2: 'Player 2', dealer: 'Dealer' };
const ENDINGS: [keyof Results['endings'], string][] = [
  ['closest', 'Closest to 100 won'],
  ['dealer-over', 'The Dealer went over'],
  ['both-players-over', 'Both players went over'],
];
const BANDS = [
  { name: 'under 80', from: 1, to: 79 },
  { name: '80 to 84', from: 80, to: 84 },
  { name: '85 to 89', from: 85, to: 89 },
  { name: '90 to 94', from: 90, to: 94 },
  { name: '95 to 99', from: 95, to: 99 },
  { name: '100', from: 100, to: 100 },
  { name: 'over 100', from: 101, to: Number.POSITIVE_INFINITY },
];
const FULL_BAR = 50;

/** A simulation's results, for reading in a terminal. */
export function writeTally({ seed, bots, rules }: Experiment, { rounds, wins, endings, totals }: Results): string {
  const rate = (count: number) => `${percent(count / rounds)} ± ${(100 * marginOf(count, rounds)).toFixed(1)}`;
  return [
    `${rounds.toLocaleString('en')} ${rounds === 1 ? 'round' : 'rounds'}, seed ${JSON.stringify(seed)}`,
    `House rules: --dealer-over ${rules.dealerOver} --ties ${rules.ties}`,
    '',
    'Wins, with 95% margins in points (a round can have several winners)',
    ...SEATS.map((seat) => `  ${SEAT_NAMES[seat].padEnd(10)}${bots[seat].padEnd(13)}${rate(wins[seat])}`),
    '',
    'How rounds ended',
    ...ENDINGS.map(([reason, name]) => `  ${name.padEnd(23)}${rate(endings[reason])}`),
    ...SEATS.flatMap((seat) => ['', `Final totals: ${SEAT_NAMES[seat]}`, ...histogram(totals[seat], rounds)]),
  ].join('\n');
}

function histogram(totals: Results['totals'][Seat], rounds: number): string[] {
  const rows = BANDS.map(({ name, from, to }) => {
    const within = Object.entries(totals).filter(([total]) => Number(total) >= from && Number(total) <= to);
    return { name, count: within.reduce((sum, [, count]) => sum + count, 0) };
  });
  const absent = rows.reduce((left, { count }) => left - count, rounds);
  if (absent > 0) rows.push({ name: 'no turn', count: absent });
  return rows.map(({ name, count }) =>
    `  ${name.padEnd(9)}${percent(count / rounds)} ${'#'.repeat(Math.round((FULL_BAR * count) / rounds))}`.trimEnd(),
  );
}

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`.padStart(6);
}
