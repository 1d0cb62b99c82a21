import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { writeSum } from '../../src/arithmetic/sum.ts';
import { pickFrom } from '../../src/coach/random.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { rankOf } from '../../src/rules/cards.ts';
import { gameOf } from '../../src/rules/games.ts';
import { keptCards, SEATS, unseenCards } from '../../src/rules/round.ts';
import { replay } from '../../src/table/apply.ts';
import { RedoSchema } from '../../src/table/commands.ts';
import { localConnection } from '../../src/table/local.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { stepOf } from '../../src/table/step.ts';
import { gameAt, PEOPLE } from '../support/board.ts';
import { sensibleMove } from '../support/moves.ts';
import { sum } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';

const WITH_A_COMPUTER = PEOPLE.slice(0, 2);
const COMPUTER_SECOND = [
  [6, 5],
  [2, 1],
  [4, 3],
];

/** A table of real cards, just before the deal. Every command goes through a new page, which has only what was stored. */
function realTable({ game, ...position } = {}) {
  const { data } = gameAt({ deck: '2S 3S', settings: { game, realCards: true }, events: 5, ...position });
  let stored = JSON.stringify(data);
  const storage = {
    read() {
      const kept = JSON.parse(stored);
      return { ...kept, redo: v.parse(v.array(RedoSchema), kept.redo ?? []) };
    },
    write(changed) {
      stored = JSON.stringify(changed);
    },
    watch: () => () => {},
  };
  const page = () => localConnection(storage, seededChance('unused'), () => 0);
  const state = () => replay(storage.read().log);
  let requests = 0;

  async function send(command) {
    const now = state();
    const player = sensibleMove(now)?.player ?? 'ana';
    const by = command.type === 'supply-cards' ? 'ana' : player;
    expect(await page().send({ id: `${requests++}`, player: by, revision: now.revision, command })).toEqual({
      ok: true,
    });
  }

  return {
    state,
    send,
    step: () => stepOf(state()),
    stored: () => stored,
    totals: () => SEATS.map((seat) => state().round.hands[seat].total),
    correct: (seat, deal, card, rank) => page().correctCard({ seat, deal, card }, rank),
    /** Each move is ranks (`'7 8'`), a reading or a command's type. Sums are worked out on the way. */
    async play(...moves) {
      for (const move of moves) {
        while (stepOf(state()).type === 'answer') await send({ type: 'work-out' });
        if (/[+×]/.test(move)) await send({ type: 'choose', reading: sum(move) });
        else await send(move.includes(' ') ? { type: 'supply-cards', ranks: move.split(' ') } : { type: move });
      }
    },
  };
}

test('the owner of a wrong card plays again with the same later cards, and the other turns come back', async () => {
  const table = realTable();
  await table.play('7 8 K 4 9 9', 'hit', '2 3', 'stay', '10 × 4', 'hit', '5 9', 'stay', 'stay');
  expect(table.totals()).toEqual([62, 85, 81]);

  expect(await table.correct('player1', 0, 1, '9')).toBe(true);
  expect(table.step()).toMatchObject({ type: 'answer', seat: 'player1', sum: sum('7 × 9') });
  await table.play('hit', 'stay');
  expect(table.totals()).toEqual([69, 85, 81]);
  expect(table.step().type).toBe('round-over');
  expect(JSON.parse(table.stored())).not.toHaveProperty('redo');
});

test('correcting a card of a seat that has yet to play leaves the turn in hand where it was', async () => {
  const table = realTable();
  await table.play('7 8 K 4 9 9', 'hit', 'Q 3', '10 × 3');
  await table.send({ type: 'work-out' });
  expect(await table.correct('dealer', 0, 0, '7')).toBe(true);
  expect(table.step()).toMatchObject({ type: 'answer', seat: 'player1', sum: sum('56 + 30') });
  expect(table.state().round.hands.dealer.pairs[0].cards.map(rankOf)).toEqual(['7', '9']);
});

test('a computer’s turn stands, although it would now have chosen otherwise', async () => {
  const table = realTable({ people: WITH_A_COMPUTER, rolls: COMPUTER_SECOND });
  await table.play('8 10 7 8 5 5', 'stay', '5 6');
  expect(table.totals()).toEqual([80, 86, 0]);
  await table.correct('player1', 0, 0, '9');
  await table.play('stay');
  expect(table.totals()).toEqual([90, 86, 0]);
  expect(table.step().seat).toBe('dealer');
});

test('a computer whose own card was wrong chooses afresh', async () => {
  const table = realTable({ people: WITH_A_COMPUTER, rolls: COMPUTER_SECOND });
  await table.play('8 10 9 9 5 5', 'stay');
  await table.correct('player2', 0, 0, '6');
  expect(table.step()).toMatchObject({ type: 'draw', seat: 'player2' });
});

test('a second card can be corrected while moves are waiting', async () => {
  const table = realTable();
  await table.play('7 8 6 6 9 9', 'stay', 'hit', '5 10', 'stay', 'stay');
  await table.correct('player1', 0, 0, '8');
  await table.correct('dealer', 0, 0, '10');
  await table.play('stay');
  expect(table.totals()).toEqual([64, 86, 0]);
  expect(table.step()).toMatchObject({ seat: 'dealer', sum: sum('10 × 9') });
});

test('the Dealer’s turn outlasts a correction that ends the round early, but not the round', async () => {
  const table = realTable();
  await table.play('9 9 10 10 8 8', 'hit', '6 6', 'hit', '2 2');
  await table.correct('player1', 1, 0, '2');
  await table.play('stay', 'hit', '4 5', 'stay');
  expect(table.totals()).toEqual([93, 104, 84]);

  const finishSums = async () => {
    while (table.step().type === 'answer') await table.send({ type: 'work-out' });
  };
  await table.correct('player1', 1, 0, '7');
  await finishSums();
  expect(table.totals()).toEqual([123, 104, 0]);
  await table.correct('player1', 1, 0, '3');
  await table.play('stay');
  expect(table.totals()).toEqual([99, 104, 84]);

  await table.correct('player1', 1, 0, '7');
  await table.play('next-round');
  expect(JSON.parse(table.stored())).not.toHaveProperty('redo');
});

test.each([
  ['in the first deal', ['2 3 9 9 9 9'], 'player1'],
  ['in an earlier seat’s hit', ['2 3 9 9 4 5', 'hit', '9 9', 'stay'], 'dealer'],
  ['in a later seat’s hit', ['2 3 2 9 9 5', 'stay', 'hit', '9 9', 'stay'], 'player1'],
])('a fifth card is refused and nothing changes, with the fourth %s', async (_where, moves, seat) => {
  const table = realTable();
  await table.play(...moves);
  const before = table.stored();
  expect(await table.correct(seat, 0, 0, '9')).toBe(false);
  expect(table.stored()).toBe(before);
});

test('a card that went back into the deck is no fifth card when it comes again', async () => {
  const table = realTable({ game: 'table-2' });
  await table.play('3 9 9 9 4 5', '2 × 3', 'stay', 'hit', '9 9', 'stay');
  expect(await table.correct('dealer', 0, 0, '9')).toBe(true);
  expect(table.totals()).toEqual([6, 36, 0]);
});

test('a hit that a new choice has made impossible is asked for again', async () => {
  const table = realTable({ game: 'table-2' });
  await table.play('3 9 9 2 9 5', '2 × 3', 'stay', '2 × 9', 'hit', '9 9', 'stay');
  await table.correct('player1', 0, 0, '4');
  await table.play('2 × 9', 'stay');
  expect(table.step()).toMatchObject({ type: 'draw', seat: 'player2' });
});

test('in Brackets a later seat’s expression comes back, and so does a Dealer who ran out of hits', async () => {
  const table = realTable({ game: 'brackets' });
  async function choose(written) {
    const { game, pair } = table.step();
    await table.send({ type: 'choose', reading: game.readings(pair).find((each) => writeSum(each) === written) });
  }
  await table.play('9 2 8 7 6 4 A 3 5');
  await choose('(9 − 2) × 8');
  await table.play('stay');
  await choose('7 × (6 + 4)');
  await table.play('stay');
  await choose('(1 + 3) × 5');
  await table.play('hit', '10 2 3');
  await choose('(10 ÷ 2) × 3');
  while (table.step().type === 'answer') await table.send({ type: 'work-out' });
  expect([table.step().type, table.totals()]).toEqual(['round-over', [56, 70, 35]]);

  expect(await table.correct('player1', 0, 1, 'K')).toBe(false);
  expect(await table.correct('player1', 0, 1, '3')).toBe(true);
  await choose('(9 + 3) × 8');
  await table.play('stay');
  expect([table.step().type, table.totals()]).toEqual(['round-over', [96, 70, 35]]);
  expect(writeSum(table.state().round.hands.player2.pairs[0].reading)).toBe('7 × (6 + 4)');
});

const GAMES = ['classic', 'table-7', 'pick-two', 'brackets', 'thousand', 'tenths'];

test.each(GAMES)('whichever card is corrected in %s, the other seats’ finished turns stand', async (id) => {
  const game = id === 'classic' ? undefined : id;
  const turnOf = ({ pairs, total }) => ({
    total,
    deals: pairs.map((pair) => [pair.cards.map(rankOf), keptCards(pair).map(rankOf), pair.reading?.value]),
  });
  // The smallest deck runs short of ranks unless its turns are short.
  const readingsAt = ({ game, pair }) =>
    game
      .readings(pair)
      .toSorted((a, b) => a.value - b.value)
      .slice(id === 'thousand' ? -2 : 0);
  let compared = 0;

  async function check(seed, people, rolls) {
    const random = seededRandom(`${seed}`);
    const table = realTable({ game, people, rolls });
    const { deck, deal: size } = gameOf({ game });
    const tapped = [];
    // No rank comes a fourth time, so that neither the correction nor a new choice of cards can make a fifth.
    const draw = (unseen, count) =>
      Array.from({ length: count }, () => {
        const ranks = unseen.map(rankOf).filter((rank) => tapped.filter((each) => each === rank).length < 3);
        tapped.push(pickFrom(ranks, random));
        return tapped.at(-1);
      });

    async function playWhile(goesOn) {
      for (let step = table.step(); step.type !== 'round-over' && goesOn(step); step = table.step()) {
        if (step.type === 'deal') await table.send({ type: 'supply-cards', ranks: draw(deck, 3 * size) });
        else if (step.type === 'draw')
          await table.send({ type: 'supply-cards', ranks: draw(unseenCards(step.round), size) });
        else if (step.type === 'choose')
          await table.send({ type: 'choose', reading: pickFrom(readingsAt(step), random) });
        else if (step.type === 'over' && random(2)) await table.send({ type: 'reconsider' });
        else await table.send(sensibleMove(table.state()).command);
      }
    }
    const canDraw = ({ type }) => type !== 'draw' || tapped.length + size < (deck.length * 3) / 4;

    await playWhile(canDraw);
    const before = table.state().round;
    const seat = pickFrom(SEATS, random);
    const [deal, card] = [random(before.hands[seat].pairs.length), random(size)];
    const [rank] = draw(deck, 1);
    expect(await table.correct(seat, deal, card, rank)).toBe(true);
    expect(rankOf(table.state().round.hands[seat].pairs[deal].cards[card])).toBe(rank);

    // Only the owner is played, so any other turn that ends has come back by itself.
    await playWhile((step) => step.seat === seat && canDraw(step));
    const after = table.state().round;
    if (before.turn || after.turn === seat) return;
    const bothOver = [after.hands.player1, after.hands.player2].every(({ total }) => total > gameOf(after).pier.end);
    for (const other of SEATS.filter((each) => each !== seat)) {
      if (!before.hands[other].pairs[0].reading || (other === 'dealer' && bothOver)) continue;
      expect(turnOf(after.hands[other])).toEqual(turnOf(before.hands[other]));
      compared++;
    }
  }

  const tables = [fc.constantFrom(PEOPLE, WITH_A_COMPUTER), fc.constantFrom(undefined, COMPUTER_SECOND)];
  await fc.assert(fc.asyncProperty(fc.nat(), ...tables, check), { numRuns: sweep(6, 30) });
  expect(compared).toBeGreaterThan(sweep(3, 20));
});
