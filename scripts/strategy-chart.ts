// Draws docs/strategy.svg again from a simulation: npx tsx scripts/strategy-chart.ts
import { writeFileSync } from 'node:fs';
import { LEVELS } from '../src/coach/bots.ts';
import { countGroups, pairsAmong, pairsOver } from '../src/coach/kinds.ts';
import { marginOf, simulate } from '../src/coach/simulation.ts';
import { DECK } from '../src/rules/cards.ts';
import { SEATS } from '../src/rules/round.ts';

const ROUNDS = 10_000;
const INK = '#222f4b';
const SEAT_LOOKS = {
  player1: ['Player 1', '#b8400b'],
  player2: ['Player 2', '#25753b'],
  dealer: ['Dealer', '#5a46c0'],
};

const text = (x, y, words, more = '') => `<text x="${x}" y="${y}" ${more}>${words}</text>`;
const title = (x, words, note) => [text(x, 34, words, 'font-size="19" font-weight="700"'), text(x, 55, note)];
const box = (x, y, width, height, fill) =>
  `<rect x="${x.toFixed(1)}" y="${y.toFixed(1)}" width="${width.toFixed(1)}" height="${height.toFixed(1)}" fill="${fill}"/>`;

function winsPanel() {
  const left = 100;
  const scale = 400;
  const groups = LEVELS.flatMap((level, group) => {
    const bots = { player1: level, player2: level, dealer: level };
    const { wins } = simulate({ seed: '1', bots, rules: { dealerOver: 'survivors-win', ties: 'shared' } }, ROUNDS);
    const top = 88 + group * 104;
    const bars = SEATS.flatMap((seat, row) => {
      const [name, colour] = SEAT_LOOKS[seat];
      const y = top + 9 + row * 24;
      const rate = wins[seat] / ROUNDS;
      const label = `${(100 * rate).toFixed(1)}% ± ${(100 * marginOf(wins[seat], ROUNDS)).toFixed(1)}`;
      console.log(`all ${level}, ${name}: ${label}`);
      return [
        text(24, y + 14, name),
        box(left, y, rate * scale, 18, colour),
        text(Math.round(left + rate * scale + 8), y + 14, label),
      ];
    });
    return [text(24, top, `All three ${level}`, 'font-weight="700"'), ...bars];
  });
  return [
    ...title(24, 'How often does each seat win?', `${ROUNDS.toLocaleString('en')} rounds each, with 95% margins`),
    ...groups,
  ];
}

function riskPanel() {
  const [left, bottom, height, step, first] = [510, 340, 250, 7, 50];
  const x = (total) => left + (total - first) * step;
  const grid = [0, 25, 50, 75, 100].flatMap((percent) => {
    const y = bottom - (height * percent) / 100;
    return [box(left, y, 51 * step, 1, '#dfcda4'), text(left - 8, y + 5, `${percent}%`, 'text-anchor="end"')];
  });
  const bars = Array.from({ length: 51 }, (_, index) => first + index).flatMap((total) => {
    const tall = (height * pairsOver(countGroups(DECK), total)) / pairsAmong(DECK.length);
    const label = total % 10 === 0 ? [text(x(total) + 3, bottom + 20, total, 'text-anchor="middle"')] : [];
    return [box(x(total), bottom - tall, step - 1.5, tall, total % 10 === 0 ? INK : '#8b95b3'), ...label];
  });
  return [
    ...title(466, 'How often does a hit go over 100?', 'Counted over all 1,326 pairs of a full deck'),
    ...grid,
    ...bars,
    text(x(75), bottom + 42, 'Total before the hit', 'text-anchor="middle"'),
  ];
}

const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 400" font-family="Lexend, Verdana, sans-serif" font-size="14" fill="${INK}" role="img">`,
  '<title>Win rates by seat, and the risk of a hit at each total</title>',
  box(0, 0, 900, 400, '#fffefb'),
  ...winsPanel(),
  ...riskPanel(),
  '</svg>\n',
];
writeFileSync(new URL('../docs/strategy.svg', import.meta.url), svg.join('\n'));
