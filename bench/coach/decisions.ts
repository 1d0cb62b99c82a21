import { botChoice, play, startRound, winChances } from '../../dist/node/index.js';
import { computerChoice } from '../../src/coach/bots.ts';
import { amongEquals } from '../../src/coach/odds.ts';
import { choicePointsOf } from '../../src/coach/review.ts';
import { playedBy } from '../../test/coach/positions.ts';

const TARGET_MS = 4;

function timed(action) {
  const started = performance.now();
  action();
  return performance.now() - started;
}

const at = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];
const ms = (time) => `${time.toFixed(1)} ms`;

function report(name, action) {
  const times = Array.from({ length: 300 }, () => timed(action));
  const verdict = at(times, 0.5) <= TARGET_MS ? 'met' : 'MISSED';
  console.log(
    `${name}: median ${ms(at(times, 0.5))} (target ${TARGET_MS} ms: ${verdict}), fastest ${ms(at(times, 0))}`,
  );
}

/** Times the built library, and then the expert in a match of each game. */
export function measureDecisions() {
  // Every seat can start from 1 or 2, which leaves the most totals to work through.
  const slowest = startRound([
    ['AS', '2H'],
    ['AH', '2D'],
    ['AD', 'AC'],
  ]);
  const scored = play(slowest, { type: 'score', seat: 'player1', reading: { left: 1, op: 'multiply', right: 2 } });
  console.log(`The very first call, before it is compiled: ${ms(timed(() => winChances(scored)))}`);
  report("Player 1's first Hit or Stay, on the slowest deal", () => winChances(scored));
  report("The expert's first reading, on the slowest deal", () => botChoice(slowest, 'expert'));

  const choicesIn = (game, rounds) =>
    Array.from({ length: rounds }, (_, number) => playedBy('steady', { game, seed: '1', rules: {} }, number))
      .flatMap(choicePointsOf)
      .map(({ before }) => before.round);
  reportAll('500 rounds', choicesIn('classic', 500), (round) => botChoice(round, 'expert'));
  for (const game of ['classic', 'table-3', 'table-7', 'pick-two', 'brackets', 'thousand']) {
    const choose = (round) => computerChoice({ ...amongEquals(round, 'expert'), aim: 'planks' });
    reportAll(`50 rounds of ${game}, for planks among experts`, choicesIn(game, 50), choose);
  }
}

function reportAll(name, rounds, choose) {
  const times = rounds.map((round) => timed(() => choose(round)));
  console.log(
    `All ${times.length} choices of ${name}: median ${ms(at(times, 0.5))}, ` +
      `99th percentile ${ms(at(times, 0.99))}, slowest ${ms(at(times, 1))}`,
  );
}
