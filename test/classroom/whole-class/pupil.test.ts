import { expect, test } from 'vitest';
import { answerTo, writeSum } from '../../../src/arithmetic/sum.ts';
import { decideWorking, extraSums, pupilStep, withWorking } from '../../../src/classroom/whole-class/pupil.ts';
import { sum } from '../../support/round.ts';
import { dealClass } from '../../support/whole-class.ts';

/** A child on a device: `child(playing).work('6 × 7').hit()`. A refusal comes back as its reason. */
function child({ hand }, changes = {}) {
  const part = { workings: [], dealtIn: true, spared: false, ...changes, hand };
  const step = pupilStep(part);
  const extras = extraSums(part, step).filter(({ current }) => current);
  function send(command, answer?, pair = step.pair) {
    const working = decideWorking(part, pair, command, answer);
    return typeof working === 'string'
      ? working
      : child({ hand }, { ...part, workings: withWorking(part.workings, working) });
  }
  return {
    step,
    extras: extras.map((extra) => writeSum(extra.sum)),
    during: (playing) => child(playing, part),
    choose: (reading) => send({ type: 'choose', reading: sum(reading) }),
    work: (asked, answer = answerTo(sum(asked)), pair = extras[0]?.pair) =>
      send({ type: 'answer', sum: sum(asked) }, answer, pair),
    does: (type) => send({ type }),
  };
}

const first = dealClass('6D 7C', '9S 8H');
const second = first.next('KS 5H');
const third = second.next('QH 3S');

test('the total moves only once the child has worked out the pair, and then the new total', () => {
  expect(child(first).work('6 × 7', 48).step).toMatchObject({ type: 'answer', total: 0 });
  expect(child(first).does('hit')).toBe('not-now');
  const on42 = child(first).work('6 × 7').does('hit').during(second);
  expect(on42.choose('10 × 6')).toBe('illegal-reading');
  expect(on42.choose('10 × 5').work('42 + 50')).toBe('out-of-date');
  const halfway = on42.choose('10 × 5').work('10 × 5');
  expect(halfway.step).toMatchObject({ type: 'answer', total: 42 });
  expect(halfway.work('42 + 50').step).toMatchObject({ type: 'decide', total: 92 });
});

test('a child who is behind meets each pair and each choice in order, even after everyone has sat down', () => {
  const behind = child(third.sit()).work('6 × 7');
  expect(behind.step).toMatchObject({ type: 'decide', total: 42 });
  const on57 = behind.does('hit').choose('10 + 5').work('10 + 5').work('42 + 15').does('hit');
  expect(on57.choose('10 × 3').work('10 × 3').work('57 + 30').step).toMatchObject({ type: 'sitting', total: 87 });
});

test('a child may sit until the next pair comes, and never stands again', () => {
  const seated = child(first).work('6 × 7').does('hit').does('stay');
  expect(seated.does('hit')).toBe('not-now');
  expect(seated.during(third).step).toMatchObject({ type: 'sitting', total: 42 });
});

test('over 100, another way may be tried if there is one', () => {
  const playing = first.next('AS 9H');
  const over = child(playing, { spared: true }).does('hit').choose('11 × 9');
  expect(over.step).toMatchObject({ type: 'over', total: 141 });
  expect(over.does('reconsider').choose('11 + 9').step).toMatchObject({ type: 'decide', total: 62 });
  expect(over.does('keep').does('reconsider')).toBe('not-now');
  expect(child(first.next('10S 9H'), { spared: true }).does('hit').step).toMatchObject({ type: 'out', total: 132 });
});

test('a pair that the teacher undoes takes its working with it', () => {
  const on92 = child(second, { spared: true }).does('hit').choose('10 × 5').does('stay');
  const undone = second.move({ type: 'undo' });
  expect(on92.during(undone).step).toMatchObject({ type: 'standing', total: 42 });
  expect(on92.during(undone.move({ type: 'next-pair' }, 'QH 3S')).step).toMatchObject({ type: 'choose', total: 42 });
});

test('a child who is waiting works the ways that they and their classmates might have taken, and the Dealer’s', () => {
  const seated = child(first).work('6 × 7').does('stay');
  expect(seated.extras).toEqual(['9 × 8']);
  expect(seated.during(second).extras).toEqual(['10 + 5', '42 + 15', '10 × 5', '42 + 50', '9 × 8']);
  expect(seated.during(third).extras).toEqual(expect.arrayContaining(['42 + 13', '57 + 30', '92 + 13']));
  expect(seated.during(second).work('10 + 5').step).toMatchObject({ type: 'sitting', total: 42 });
  expect(seated.during(second.sit()).extras).toEqual(['9 × 8']);
  expect(seated.during(second.sit().score('9 × 8').hit('2S 5S')).extras).toEqual(['2 × 5', '72 + 10']);
  expect(child(first, { dealtIn: false }).extras).toEqual(['6 × 7', '9 × 8']);
});

test('in our own games a reading can be changed once, and only if it went over', () => {
  const playing = dealClass('9S 9H 2C', '3D 7D 10S', undefined, 'pick-two').next('8S 5H 2D');
  const on81 = child(playing, { spared: true }).choose('9 × 9');
  expect(on81.does('reconsider')).toBe('not-now');
  const again = on81.does('hit').choose('8 × 5').does('reconsider');
  expect(again.choose('8 × 2').step).toMatchObject({ type: 'decide', total: 97, mayChange: false });
  expect(again.choose('8 × 5').step).toMatchObject({ type: 'out', total: 121 });
});

test('a child with no hit left sits down unasked', () => {
  const playing = dealClass('AS 2H 3C', '3D 7D 9S', undefined, 'thousand').next('AH 2S 4C').next('AD 2D 5C');
  const last = child(playing, { spared: true })
    .choose('12 × 3')
    .does('hit')
    .choose('12 × 4')
    .does('hit')
    .choose('12 × 5');
  expect(last.step).toMatchObject({ type: 'sitting', total: 144 });
  expect(last.does('hit')).toBe('not-now');
});
