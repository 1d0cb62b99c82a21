import { botChoice, play, startRound, winChances } from '../../dist/node/index.js';
import { choicePointsOf } from '../../src/coach/review.ts';
import { playRound } from '../../src/coach/simulation.ts';

const TARGET_MS = 4;
const STEADY = { player1: 'steady', player2: 'steady', dealer: 'steady' };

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

/** Times the built library. */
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

  const rounds = Array.from({ length: 500 }, (_, number) => playRound({ seed: '1', bots: STEADY, rules: {} }, number));
  const times = rounds.flatMap(choicePointsOf).map(({ before }) => timed(() => botChoice(before, 'expert')));
  console.log(
    `All ${times.length} choices of 500 rounds: median ${ms(at(times, 0.5))}, ` +
      `99th percentile ${ms(at(times, 0.99))}, slowest ${ms(at(times, 1))}`,
  );
}
