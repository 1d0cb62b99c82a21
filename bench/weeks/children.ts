// Twenty-eight made-up children, who take three abilities in turn and all improve. The numbers are assumptions.
import { answerTo } from '../../src/arithmetic/sum.ts';
import { factsToAsk } from '../../src/classroom/homework/homework.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { dayOf, learn } from '../../src/learning/knowledge.ts';
import { recallsIn } from '../../src/learning/report.ts';
import { decide, openTable } from '../../src/table/decide.ts';
import { withComputers } from '../../src/table/players.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { sensibleMove } from '../../test/support/moves.ts';
import { NAMES } from '../../test/support/three-abilities.ts';

/** Before any practice: of 100 hard sums how many are missed, and the seconds that one takes. */
const ABILITIES = [
  { name: 'fluent', misses: 5, seconds: 3 },
  { name: 'middling', misses: 25, seconds: 9 },
  { name: 'struggling', misses: 70, seconds: 15 },
];
/** What is left of a difficulty after a week, and after each time that the same sum is worked. */
const AFTER_A_WEEK = 0.9;
const AFTER_WORKING = 0.8;

export type Child = ReturnType<typeof newChild>;
export const newChildren = (): Child[] => NAMES.map(newChild);

function newChild(name: string, place: number) {
  const ability = ABILITIES[place % ABILITIES.length];
  const random = seededRandom(name);
  const worked = new Map<string, number>();
  const asked = new Set<string>();
  let knowledge = {};
  let game = 'classic';

  /** A child may slip at their first try, and then gets it right. */
  function tryAt(sum, question: string, week: number) {
    const right = { typed: `${answerTo(sum)}`, help: 'none', hints: 0 } as const;
    if (asked.has(question)) return right;
    asked.add(question);
    const sides = [sum.left, sum.right];
    const key = `${sum.op} ${sides.sort()}`;
    const isEasy = sum.op === 'add' || sides.some((side) => [1, 2, 5, 10].includes(side));
    const hardness = (isEasy ? 0.3 : 1) * AFTER_A_WEEK ** week * AFTER_WORKING ** (worked.get(key) ?? 0);
    worked.set(key, (worked.get(key) ?? 0) + 1);
    const slip = random(1000) < 10 * ability.misses * hardness ? (sum.op === 'add' ? 10 : sum.right) : 0;
    return { ...right, typed: `${answerTo(sum) + slip}`, seconds: Math.ceil(ability.seconds * hardness) + random(3) };
  }

  /** The rounds of a real game against two computers, and then the facts that the homework asks of this child. */
  function doHomework(homework, week: number, at: number) {
    game = homework.game ?? 'classic';
    const attempts = [];
    const chance = seededChance(`${name} ${week}`);
    const settings = { ...DEFAULT_SETTINGS, game: homework.game, rounds: homework.rounds };
    const players = withComputers([{ id: 'me', animal: 'owl' }], 'steady');
    let { state } = openTable({ game: `homework-${week}`, settings, players }, chance, at);
    const stamp = () => ({ id: `${place}-${week}-${attempts.length}`, at: at + 15_000 * attempts.length });
    for (let move = sensibleMove(state); move; move = sensibleMove(state)) {
      const step = stepOf(state);
      const command =
        step.type === 'answer' ? { type: 'answer', ...tryAt(step.sum, step.question, week) } : move.command;
      const made = decide(state, { ...move, id: stamp().id, revision: state.revision, command }, chance, stamp().at);
      if (!made.ok) throw new Error(made.reason);
      state = made.state;
      if (made.attempt) attempts.push(made.attempt);
    }
    for (const [number, sum] of factsToAsk(homework, knowledge, dayOf(at), homework.tables).entries()) {
      const question = `facts-${week}-${number}`;
      for (let answer: number | undefined; answer !== answerTo(sum); ) {
        const made = tryAt(sum, question, week);
        answer = Number(made.typed);
        attempts.push({ ...made, ...stamp(), player: 'me', question, sum, answer });
      }
    }
    knowledge = learn(knowledge, recallsIn(attempts));
    return { attempts, done: { rounds: homework.rounds, facts: homework.facts, puzzle: homework.puzzle !== 'none' } };
  }

  /** Three or four children each week do not. */
  const doesHomework = (week: number) => (place + 3 * week) % 8 !== 7;
  return { name, ability: ability.name, game: () => game, tryAt, doHomework, doesHomework };
}
