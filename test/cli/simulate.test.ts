import { Command } from 'commander';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { progressBar } from '../../src/cli/progress.ts';
import { addSimulateCommand } from '../../src/cli/simulate.ts';
import { marginOf } from '../../src/coach/simulation.ts';
import sample from '../samples/library-1.json';

afterEach(() => vi.restoreAllMocks());

async function run(...flags) {
  const result = { out: '', error: '', failed: false };
  vi.spyOn(console, 'log').mockImplementation((text) => (result.out += text));
  // On a busy machine even these short runs can last long enough to show progress.
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const program = new Command().exitOverride().configureOutput({ writeErr: (text) => (result.error += text) });
  addSimulateCommand(program);
  await program.parseAsync(['simulate', ...flags], { from: 'user' }).catch((error) => {
    if (!error.code?.startsWith('commander.')) throw error;
    result.failed = true;
  });
  return result;
}

const json = async (flags) => JSON.parse((await run(...flags.split(' '), '--json')).out);
const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);

describe('one-hundred simulate', () => {
  test('prints win rates with margins, endings and a histogram for each seat', async () => {
    expect((await run('--rounds', '200', '--seed', 'room 12')).out).toMatchInlineSnapshot(`
      "200 rounds, seed "room 12"
      House rules: --dealer-over survivors-win --ties shared

      Wins, with 95% margins in points (a round can have several winners)
        Player 1  steady        51.5% ± 6.9
        Player 2  steady        35.5% ± 6.8
        Dealer    steady        44.5% ± 6.9

      How rounds ended
        Closest to 100 won      38.5% ± 6.9
        The Dealer went over    55.5% ± 6.9
        Both players went over   6.0% ± 4.2

      Final totals: Player 1
        under 80   0.0%
        80 to 84  20.5% ##########
        85 to 89  15.5% ########
        90 to 94  25.5% #############
        95 to 99  11.0% ######
        100        7.5% ####
        over 100  20.0% ##########

      Final totals: Player 2
        under 80   0.0%
        80 to 84   7.5% ####
        85 to 89   8.5% ####
        90 to 94  11.5% ######
        95 to 99  20.5% ##########
        100        8.0% ####
        over 100  44.0% ######################

      Final totals: Dealer
        under 80   0.0%
        80 to 84   0.5%
        85 to 89   3.0% ##
        90 to 94  14.0% #######
        95 to 99  13.0% #######
        100        8.0% ####
        over 100  55.5% ############################
        no turn    6.0% ###"
    `);
  });

  test('gives counts as JSON, and they add up', async () => {
    const { rounds, wins, endings, totals, bots } = await json('--rounds 30 --bots expert,steady,beginner');
    expect(rounds).toBe(30);
    expect(bots).toEqual({ player1: 'expert', player2: 'steady', dealer: 'beginner' });
    expect(Object.keys(wins)).toEqual(['player1', 'player2', 'dealer']);
    expect(sum(wins)).toBeGreaterThanOrEqual(30);
    expect(sum(endings)).toBe(30);
    expect(sum(totals.player1)).toBe(30);
    expect(sum(totals.dealer)).toBe(30 - endings['both-players-over']);
  });

  test('Ten is Pick two written in tenths, and its JSON says so', async () => {
    const [ten, pickTwo] = [await json('--game tenths --matches 10'), await json('--game pick-two --matches 10')];
    expect([ten.unit, pickTwo.unit]).toEqual(['tenths', 'ones']);
    expect(ten.totals).toEqual(pickTwo.totals);
    const { out } = await run('--game', 'tenths', '--matches', '10');
    for (const words of ['Closest to 10 won', 'under 8.0', '9.5 to 9.9', 'over 10.0']) expect(out).toContain(words);
    expect(out).toMatch(new RegExp(`Bot 1 .* ${(ten.planks[0] / 30 / 10).toFixed(2)}\n`));
  });

  test('One Thousand’s totals are counted along its own pier', async () => {
    const { out } = await run('--game', 'thousand', '--rounds', '20');
    for (const words of ['Closest to 1000 won', 'under 800', '950 to 999', 'over 1000']) expect(out).toContain(words);
  });

  test('gives the counts that 0.1.0 gave for the sheet’s rounds, and names the game', async () => {
    expect(await json('--rounds 40 --seed sample --bots beginner,expert,steady')).toEqual({
      ...sample.simulate,
      game: 'classic',
      unit: 'ones',
    });
  });

  test('--game plays that game, on its own pier', async () => {
    const { game, totals } = await json('--game table-7 --rounds 50');
    expect(game).toBe('table-7');
    expect(Object.keys(totals.player1).filter((total) => total % 7 !== 0 || total < 160)).toEqual([]);
    expect((await run('--game', 'table-7', '--rounds', '50')).out).toMatch(
      /^50 rounds of table-7.*Closest to 200 won.*160 to 169.*over 200/s,
    );
  });

  test('--matches gives each bot its matches and planks, in the order of --bots', async () => {
    for (const [place, bots] of [
      'steady,beginner,beginner',
      'beginner,steady,beginner',
      'beginner,beginner,steady',
    ].entries()) {
      const { matches, rounds, matchWins, planks, totals } = await json(`--game table-3 --matches 100 --bots ${bots}`);
      expect([matches, rounds]).toEqual([100, 300]);
      expect(sum(matchWins)).toBeGreaterThanOrEqual(100);
      for (const list of [matchWins, planks]) expect(list.indexOf(Math.max(...list))).toBe(place);
      // Only the beginners stay below the line, so they took both players' seats.
      for (const seat of ['player1', 'player2']) expect(totals[seat][66]).toBeGreaterThan(0);
    }
  });

  test('--matches prints the matches won first', async () => {
    const { out } = await run('--matches', '100', '--bots', 'steady,beginner,beginner');
    const { matchWins } = await json('--matches 100 --bots steady,beginner,beginner');
    expect(out.split('\n').slice(3, 7)).toEqual([
      'Matches won, of 100 (a match can be shared), and planks a round',
      ...['steady', 'beginner', 'beginner'].map((level, bot) =>
        expect.stringMatching(`^  Bot ${bot + 1} +${level} +${matchWins[bot]}.0% ± `),
      ),
    ]);
  });

  test('the same seed gives the same output, and another seed another', async () => {
    expect(await json('--rounds 100 --seed 7')).toEqual(await json('--rounds 100 --seed 7'));
    expect((await json('--rounds 100 --seed 7')).totals).not.toEqual((await json('--rounds 100 --seed 8')).totals);
  });

  test('each house rule moves wins the way it should', async () => {
    const { wins } = await json('--rounds 500');
    expect((await json('--rounds 500 --dealer-over both-win')).wins.player2).toBeGreaterThan(wins.player2);
    expect((await json('--rounds 500 --ties dealer')).wins.player1).toBeLessThan(wins.player1);
  });

  test.each([
    ['--rounds 0', '--rounds'],
    ['--rounds 1.5', '--rounds'],
    ['--rounds -3', '--rounds'],
    ['--rounds 99999999999', '--rounds'],
    ['--rounds', '--rounds'],
    ['--round 5', '--round'],
    ['--matches 0', '--matches'],
    ['--matches many', '--matches'],
    ['--matches 5 --rounds 5', 'cannot be used with'],
    ['--game table-13', 'classic, table-2'],
    ['--game', '--game'],
    ['--seed --json', '--seed'],
    ['--bots steady,steady', '--bots'],
    ['--bots steady,steady,steady,steady', '--bots'],
    ['--bots steady,clever,steady', '--bots'],
    ['--ties nobody', '--ties'],
    ['--dealer-over x', '--dealer-over'],
    ['500', 'too many arguments'],
  ])('%s is refused in one line', async (flags, named) => {
    const { out, error, failed } = await run(...flags.split(' '));
    expect({ out, failed }).toEqual({ out: '', failed: true });
    expect(error).toMatch(/^error: .*\n$/);
    expect(error).toContain(named);
  });

  test('any text for a flag either plays or is refused in one line', async () => {
    const flag = fc.constantFrom('--seed', '--bots', '--ties', '--dealer-over', '--rounds', '--game');
    await fc.assert(
      fc.asyncProperty(flag, fc.string({ unit: 'binary-ascii' }), async (name, text) => {
        const { out, error, failed } = await run(name, text, '--rounds', '1', '--json');
        if (failed) expect(error).toMatch(/^error: .*\n$/);
        else expect(JSON.parse(out).rounds).toBe(1);
      }),
    );
  });
});

test('a margin shrinks with more rounds, and is never nothing', () => {
  expect(marginOf(5000, 10_000)).toBeCloseTo(0.0098, 4);
  expect(marginOf(50, 100)).toBeCloseTo(0.096, 3);
  expect(marginOf(0, 10)).toBeCloseTo(0.278, 3);
});

describe('the progress bar', () => {
  function shown(msEachRound, isTTY) {
    let time = 0;
    const written = [];
    const tell = progressBar(200, { isTTY, write: (text) => written.push(text) }, () => time);
    for (let done = 1; done <= 200; done++) {
      time += msEachRound;
      tell(done);
    }
    return written;
  }

  test('stays away on a short run', () => expect(shown(1, true)).toEqual([]));

  test('redraws one line in a terminal, and wipes it', () => {
    expect(shown(10, true)[0]).toBe('\r[##########..........] 50%');
    expect(shown(10, true).at(-1)).toMatch(/^\r +\r$/);
  });

  test('adds few lines to a log', () => expect(shown(10, false)).toHaveLength(6));
});
