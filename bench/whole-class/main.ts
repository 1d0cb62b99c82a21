// How much of the whole-class game with devices a child spends with nothing to do. Time is simulated, so the
// figures are the same on any computer, and leave the network out.
import { newHand, obviousMove, playHand } from '../../src/classroom/whole-class/hand.ts';
import { decideWorking, isReady, pupilStep, withWorking } from '../../src/classroom/whole-class/pupil.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { nextInHand } from '../../test/support/whole-class.ts';

const HANDS = 100;
const CLASS_SIZE = 28;
/** In seconds. The measured child takes 3 s a sum, and the others from 2 to 6 s. */
const TICK = 0.5;
const TAP = 1;
const SUM = 3;

/** `share` of the class must be ready before the teacher goes on. `talk` is spent on the totals and on the ending. */
const LESSONS = {
  'goes on at three quarters ready': { share: 0.75, talk: 0, extras: true },
  'waits for everyone': { share: 1, talk: 0, extras: true },
  'waits for everyone, and talks for 10 s': { share: 1, talk: 10, extras: true },
  'waits for everyone, with no extra sums': { share: 1, talk: 0, extras: false },
};

function measure({ share, talk, extras }: (typeof LESSONS)[keyof typeof LESSONS]) {
  const random = seededRandom('class');
  const chance = seededChance('cards');
  const children = Array.from({ length: CLASS_SIZE }, (_, index) => ({
    sum: index === 0 ? SUM : 2 + random(9) * TICK,
    standBelow: index === 0 ? 80 : 65 + random(26),
    workings: [],
    doing: undefined,
    until: 0,
    idleIn: undefined,
  }));
  let hand = newHand();
  let [now, idle, sums, hands, sinceMove, sinceReady] = [0, 0, 0, 0, 0, 0];
  const partOf = ({ workings }) => ({ hand, workings, dealtIn: true, spared: false });

  for (; hands < HANDS; now += TICK) {
    for (const child of children) {
      if (child.doing && now >= child.until) {
        const { pair, command } = child.doing;
        const working = decideWorking(partOf(child), pair, command, Number(command.typed));
        child.doing = undefined;
        if (typeof working !== 'string') {
          child.workings = withWorking(child.workings, working);
          if (child === children[0] && command.type === 'answer') sums++;
        }
      }
      if (child.doing || child.idleIn === hand) continue;
      child.doing = nextInHand(partOf(child), {
        extras: extras && hand.phase !== 'ended',
        standBelow: child.standBelow,
      });
      child.idleIn = child.doing ? undefined : hand;
      child.until = now + (child.doing?.command.type === 'answer' ? child.sum : TAP);
    }
    if (!children[0].doing) idle += TICK;

    const steps = children.map((child) => pupilStep(partOf(child)));
    const ready = children.filter((child, index) => isReady(partOf(child), steps[index], extras)).length;
    sinceMove += TICK;
    sinceReady = ready >= share * CLASS_SIZE ? sinceReady + TICK : 0;
    const talking = (hand.phase === 'choosing' || hand.phase === 'ended') && sinceMove < talk;
    if (sinceReady <= TAP || talking) continue;

    const standing = steps.some(({ type }) => type === 'standing');
    const move = hand.phase === 'choosing' ? { type: standing ? 'next-pair' : 'all-sitting' } : obviousMove(hand);
    hand = playHand(hand, move, chance);
    [sinceMove, sinceReady] = [0, 0];
    if (move.type !== 'play-again') continue;
    hands++;
    for (const child of children) child.workings = [];
  }
  const round = (figure: number) => Math.round(figure * 10) / 10;
  return {
    'idle %': round((100 * idle) / now),
    'sums a hand': round(sums / HANDS),
    'sums a minute': round((60 * sums) / now),
    'seconds a hand': round(now / HANDS),
  };
}

console.table(
  Object.fromEntries(Object.entries(LESSONS).map(([name, lesson]) => [`The teacher ${name}`, measure(lesson)])),
);
