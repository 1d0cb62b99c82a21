import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { numbered, toldApart } from '../../src/learning/names.ts';
import { RANKS } from '../../src/rules/cards.ts';
import { GAME_IDS } from '../../src/rules/games.ts';
import { unseenCards } from '../../src/rules/round.ts';
import { replay } from '../../src/table/apply.ts';
import { stackedChance } from '../../src/table/chance.ts';
import { arrange, decide, openTable } from '../../src/table/decide.ts';
import { EventSchema } from '../../src/table/events.ts';
import { cleanName, withComputers } from '../../src/table/players.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { hasTriumphed, viewOf } from '../../src/table/view.ts';
import { PEOPLE } from '../support/board.ts';
import { answer, sensibleMove } from '../support/moves.ts';
import { cards, rolls, sum } from '../support/round.ts';
import { sweep } from '../support/sweep.ts';

function sitDown({ people = 3, settings = {}, dice = '65 43 21', deck = '', seed = 'table' } = {}) {
  const chance = stackedChance(dice ? rolls(dice) : [], deck ? cards(deck) : [], seededChance(seed));
  const players = withComputers(PEOPLE.slice(0, people), 'steady');
  const opened = openTable({ game: 'game', settings: { ...DEFAULT_SETTINGS, ...settings }, players }, chance, 1);
  const take = (decision) => {
    if (decision.ok) Object.assign(table, { state: decision.state, log: [...table.log, ...decision.events] });
    return decision;
  };
  const table = {
    state: opened.state,
    log: opened.events,
    step: () => stepOf(table.state),
    hand: (place) => viewOf(table.state).hands[place],
    send(player, made, revision = table.state.revision) {
      const command = made.type ? made : { type: made };
      return take(decide(table.state, { id: 'request', player, revision, command }, chance, 2));
    },
    arrange: (arrangement) => take(arrange(table.state, arrangement, chance, 3)),
    playTo(reached) {
      while (!reached(table.step())) {
        const { player, command } = sensibleMove(table.state);
        expect(table.send(player, command).ok).toBe(true);
      }
      return table;
    },
  };
  return table;
}

const dealt = (options) => sitDown(options).playTo((step) => 'pair' in step);
const choose = (reading) => ({ type: 'choose', reading: sum(reading) });

describe('seats', () => {
  test('a tie has everyone roll again', () => {
    const table = sitDown({ dice: '65 56 21 21 33 65' }).playTo(({ type }) => type === 'deal');
    expect(table.log.map(({ type }) => type).join(' ')).toBe(
      'opened rolled rolled rolled tied rolled rolled rolled seated',
    );
    expect(table.state.order).toEqual([2, 0, 1]);
  });

  test('two people may roll at the same moment', () => {
    const table = sitDown();
    expect([table.send('ben', 'roll', 1).ok, table.send('ana', 'roll', 1).ok]).toEqual([true, true]);
    expect(table.send('ana', 'roll')).toEqual({ ok: false, reason: 'not-your-turn' });
  });

  test('everyone has every seat once in a match', () => {
    const { state } = sitDown().playTo(({ type }) => type === 'game-over');
    expect([...state.earlier.map(({ order }) => order), state.order]).toEqual(rolls('012 120 201'));
  });

  test('a seed fixes the first six cards by seat, for ever, and nothing after them', () => {
    const tables = ['65 43 21', '21 43 65'].map((dice) =>
      sitDown({ dice, seed: dice, settings: { seed: 'apple' } }).playTo(({ type }) => type === 'game-over'),
    );
    const [one, other] = tables.map(({ log }) =>
      log.filter(({ type }) => type === 'dealt').map(({ pairs }) => pairs.join(' ')),
    );
    expect([one[0], other[0]]).toEqual(['KD,KS 2C,7C 8D,QS', 'KD,KS 2C,7C 8D,QS']);
    expect(one[1]).not.toBe(other[1]);
  });
});

describe('a turn', () => {
  test('no total shows before the child has worked it out', () => {
    const table = dealt({ deck: '7S 8H 2S 2H 3S 3H KS 4H' });
    const totals = [answer(56), 'hit', choose('10 × 4'), answer(40), answer(96)].map((command) => {
      table.send('ana', command);
      return table.hand(0).total;
    });
    expect(totals).toEqual([56, 56, 56, 56, 96]);
  });

  test('a wrong answer is an attempt and leaves no trace in the log', () => {
    const table = dealt({ deck: '7S 8H' });
    expect(table.send('ana', answer(' 48'))).toMatchObject({
      events: [],
      attempt: { player: 'ana', sum: sum('7 × 8'), typed: ' 48', answer: 48 },
    });
    expect(table.send('ana', answer('dunno'))).toEqual({ ok: false, reason: 'not-a-number' });
  });

  test('having the game do a sum looks the same as doing it, but is no attempt', () => {
    const [done, given] = [answer(56), 'work-out'].map((command) => dealt({ deck: '7S 8H' }).send('ana', command));
    expect(given.events).toEqual(done.events);
    expect(given.attempt).toBeUndefined();
  });

  test('a reading can change until Hit or Stay, and no sum is asked twice', () => {
    const table = dealt({ deck: 'KS 4H' });
    for (const command of [
      choose('10 × 4'),
      answer(40),
      'reconsider',
      choose('10 + 4'),
      answer(14),
      choose('10 × 4'),
    ]) {
      table.send('ana', command);
    }
    expect(table.step()).toMatchObject({ type: 'decide', total: 40 });
    table.send('ana', 'stay');
    expect(table.send('ana', 'reconsider').reason).toBe('not-your-turn');
  });

  test('going over is asked about only if it can be avoided', () => {
    const avoidable = dealt({ deck: 'AS KH' });
    avoidable.send('ana', choose('11 × 10'));
    avoidable.send('ana', answer(110));
    expect(avoidable.step()).toMatchObject({ type: 'over', avoidable: true });

    const forced = dealt({ deck: '7S 8H 2S 2H 3S 3H 9S 9H' }).playTo(({ seat }) => seat === 'player2');
    expect(forced.log.at(-1)).toMatchObject({ type: 'went-over', by: 'table' });
  });

  test('each refusal gives its reason', () => {
    const table = dealt({ deck: '9S 9H 10S 9D 3S 3H' });
    expect(table.send('nobody', 'hit').reason).toBe('not-at-table');
    expect(table.send('ben', answer(81)).reason).toBe('not-your-turn');
    expect(table.send('ana', 'hit').reason).toBe('not-now');
    expect(table.send('ana', choose('9 + 9')).reason).toBe('illegal-reading');
    expect(table.send('ana', answer(81), table.state.revision - 1).reason).toBe('out-of-date');
    table.playTo(({ type, seat }) => type === 'decide' && seat === 'dealer');
    expect(table.send('cy', 'stay').reason).toBe('dealer-must-hit');
  });
});

describe('a computer standing in', () => {
  test('finishes one turn, mending a reading that is over, and gives the chair back', () => {
    const table = dealt({ deck: 'AS KH' });
    table.send('ana', choose('11 × 10'));
    table.send('ana', answer(110));
    const { events } = table.arrange({ type: 'stand-in', chair: 0, span: 'turn' });
    expect(events[1]).toMatchObject({ type: 'chose', reading: sum('11 + 10'), by: 'stand-in' });
    expect(table.step().seat).toBe('player2');
    expect(table.state.standIns).toEqual([null, null, null]);
  });

  test('plays on until the child is back', () => {
    const table = dealt();
    table.arrange({ type: 'stand-in', chair: 1, span: 'until-back' });
    table.playTo(({ type }) => type === 'round-over');
    expect(table.log.filter(({ by }) => by === 'ben')).toMatchObject([{ type: 'rolled' }]);
    table.arrange({ type: 'return', chair: 1 });
    expect(table.playTo((step) => 'pair' in step).step().chair).toBe(1);
  });
});

test('with real cards, people supply all chance, and a fifth card of a rank is refused', () => {
  const table = sitDown({ people: 2, settings: { realCards: true } });
  const supply = (ranks) => table.send('ben', { type: 'supply-cards', ranks: cards(ranks) });
  expect(table.send('ana', 'roll').reason).toBe('not-now');
  for (const [chair, dice] of rolls('43 21 65').entries()) table.send('ana', { type: 'supply-dice', chair, dice });
  expect(supply('7 7 7 7 7 2').reason).toBe('fifth-card');
  expect(supply('7 7').reason).toBe('wrong-card-count');
  supply('7 7 7 2 2 2');
  expect(table.step()).toMatchObject({ type: 'draw', chair: 2 });
  expect(supply('7 7').reason).toBe('fifth-card');
  supply('7 5');
  expect(table.hand(0)).toMatchObject({ total: 84, status: 'stayed' });
});

test('whatever anyone sends, the log replays to the same state and the game can be finished', () => {
  const command = fc.oneof(
    fc.constantFrom('roll', 'deal', 'reconsider', 'work-out', 'keep', 'hit', 'stay', 'next-round'),
    fc.constantFrom('10 + 10', '1 × 10', '11 × 10', '11 × 9').map(choose),
    fc.string({ maxLength: 3 }).map(answer),
    fc.record({ type: fc.constant('supply-cards'), ranks: fc.array(fc.constantFrom(...RANKS)) }),
  );
  const action = fc.oneof(
    { arbitrary: fc.constant({}), weight: 10 },
    { arbitrary: fc.record({ player: fc.constantFrom('ana', 'ben', 'cy', 'computer-2'), command }), weight: 10 },
    fc.record({
      type: fc.constantFrom('stand-in', 'return'),
      chair: fc.nat(2),
      span: fc.constantFrom('turn', 'until-back'),
    }),
  );
  const property = fc.property(
    fc.string(),
    fc.integer({ min: 1, max: 3 }),
    fc.array(action, { size: 'large' }),
    (seed, people, actions) => {
      const table = sitDown({ people, seed, dice: '' });
      for (const made of actions) {
        const move = made.command ? made : sensibleMove(table.state);
        if (made.type) table.arrange(made);
        else if (move) table.send(move.player, move.command);
      }
      table.playTo(({ type }) => type === 'game-over');
      expect(replay(v.parse(v.array(EventSchema), JSON.parse(JSON.stringify(table.log))))).toEqual(table.state);
      expect(viewOf(table.state).champions.length).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { numRuns: sweep(50, 150) });
});

describe('names', () => {
  test.each([
    ['  Ana \n María ', 'Ana María'],
    ['<b>=1+1</b>', '<b>=1+1</b>'],
    ['محمد', 'محمد'],
    ['👩‍🚀 李', '👩‍🚀 李'],
    ['Sam\u202e\u0000', 'Sam'],
    ['\u200b\u3164', ''],
    [`${'a'.repeat(23)}😀`, 'a'.repeat(23)],
  ])('%j is kept as %j', (typed, kept) => expect(cleanName(typed)).toBe(kept));

  test('the same name twice is told apart', () => {
    const sam = { id: 'a', animal: 'fox', name: 'Sam' };
    expect(toldApart({ id: 'b', animal: 'owl', name: 'sam' }, [sam]).number).toBe(2);
    expect(toldApart({ id: 'b', animal: 'fox' }, [sam]).number).toBeUndefined();
  });

  test('in any order, Mina, Mina and "Mina 2" go by three names', () => {
    for (const names of [
      ['Mina', 'Mina', 'Mina 2'],
      ['Mina', 'Mina 2', 'Mina'],
      ['Mina 2', 'Mina', 'Mina'],
    ]) {
      const seated = [];
      for (const name of names) seated.push(toldApart({ id: `${seated.length}`, animal: 'fox', name }, seated));
      expect(new Set(seated.map(({ name, number }) => numbered(name, number))).size).toBe(3);
    }
  });

  test('no computer is the animal that a child is called', () => {
    const players = withComputers([{ id: 'a', animal: 'fox', name: 'OWL' }], 'steady');
    expect(players.map(({ animal }) => animal)).toEqual(['fox', 'frog', 'panda']);
  });
});

describe('our own games', () => {
  const PICK_TWO = { settings: { game: 'pick-two' }, deck: '7C 9D 2S KH 6S 3H AS 6D QC 8H 5C 2H' };
  const onSecondDeal = () => {
    const table = dealt(PICK_TWO);
    table.send('ana', choose('7 × 9'));
    table.playTo(({ type }) => type === 'decide').send('ana', 'hit');
    return table;
  };
  const isSolved = ({ type }) => type !== 'answer';

  test('the card that is not used goes back into the deck once the reading is fixed', () => {
    const table = dealt(PICK_TWO);
    table.send('ana', choose('7 × 9'));
    expect(viewOf(table.playTo(isSolved).state).cardsLeft).toBe(43);
    table.send('ana', 'stay');
    expect(unseenCards(table.state.round)).toContain('2S');
    expect(viewOf(table.state).cardsLeft).toBe(44);
  });

  test('a reading that is not over cannot be changed, before or after it is worked out', () => {
    const table = onSecondDeal();
    table.send('ana', choose('8 × 2'));
    for (const reached of [() => true, isSolved]) {
      table.playTo(reached);
      for (const change of ['reconsider', choose('5 × 2')]) expect(table.send('ana', change).reason).toBe('not-now');
    }
  });

  test('one that is over can be changed once', () => {
    const table = onSecondDeal();
    table.send('ana', choose('8 × 5'));
    expect(table.playTo(isSolved).step()).toMatchObject({ type: 'over', total: 103, avoidable: true });
    expect(table.send('ana', 'reconsider').ok).toBe(true);
    table.send('ana', choose('8 × 5'));
    expect(table.hand(0)).toMatchObject({ status: 'over', total: 103 });
  });

  test.each(GAME_IDS)('a match of %s replays from its log, asks no question twice, and is scored in planks', (game) => {
    const table = sitDown({ people: 2, settings: { game }, seed: game });
    const questions = [];
    table.playTo((step) => {
      if (step.type === 'answer') questions.push(step.question);
      return step.type === 'game-over';
    });
    expect(new Set(questions).size).toBe(questions.length);
    const stored = v.parse(v.array(EventSchema), JSON.parse(JSON.stringify(table.log)));
    const { hands, champions } = viewOf(replay(stored));
    expect(hands).toEqual(viewOf(table.state).hands);
    const most = Math.max(...hands.map(({ planks }) => planks));
    expect(champions).toEqual(hands.flatMap(({ chair, planks }) => (planks === most ? chair : [])).sort());
    expect(hands.map(({ rounds }) => rounds.length)).toEqual([3, 3, 3]);
  });
});

test('staying on 24 while the Dealer splashes brings 44 planks, and winning on 97 brings 117 and the cheers', () => {
  const table = dealt({ deck: '4S 6S 9S 9H 7S 8S 2H 8H 7H 9D' });
  for (const [player, move] of [
    ['ana', 'stay'],
    ['ben', 'hit'],
    ['ben', 'stay'],
    ['cy', 'hit'],
  ]) {
    table.playTo(({ type }) => type === 'decide').send(player, move);
  }
  table.playTo(({ type }) => type === 'round-over');
  expect([0, 1, 2].map((place) => table.hand(place).planks)).toEqual([44, 117, 0]);
  const view = viewOf(table.state);
  expect(view.hands.map((hand) => hasTriumphed(view, hand))).toEqual([false, true, false]);
});
