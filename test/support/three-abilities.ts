import { answerTo } from '../../src/arithmetic/sum.ts';
import { seededRandom } from '../../src/coach/seeds.ts';
import { ANIMALS } from '../../src/table/players.ts';
import { HOMEWORK, link, MONDAY } from './homework.ts';

export const NAMES = `Aisha Amara Ben Carmen Chloe Daniel Elif Ewan Farah Grace Hugo Íñigo Isla Jean-Baptiste Kai Leila
  Luca Mateo Mei Mina Noah Olivia Omar Priya Ravi Rosa Tomasz Zoë`.split(/\s+/);

/** In the first week: of 100 hard sums how many are missed, and the seconds that a hard fact takes. */
const ABILITIES = [
  { misses: 4, seconds: 3 },
  { misses: 22, seconds: 9 },
  { misses: 55, seconds: 15 },
];

/** One week's hand-in links from 28 children, who take the three abilities in turn, and all improve. */
export function weeksLinks(week: number): string[] {
  const random = seededRandom(`week ${week}`);
  const from = (least, most) => least + random(most - least + 1);
  const many = (count, make) => Array.from({ length: count }, make);
  return NAMES.map((name, index) => {
    const { misses, seconds } = ABILITIES[index % 3];
    const isAhead = index % 3 === 0;
    const sums = [
      ...many(24, () => ({ left: from(2, 10), op: 'multiply', right: from(2, 10) })),
      ...many(10, () => ({ left: from(20, 70), op: 'add', right: from(6, 30) })),
      ...many(isAhead && week >= 2 ? 4 : 0, () => ({ left: 12 * from(1, 4), op: 'divide', right: 4 })),
      ...many(isAhead && week >= 3 ? 2 : 0, () => ({ left: from(11, 40), op: 'subtract', right: from(2, 9) })),
      ...many(isAhead && week >= 3 ? 5 : 0, () => ({
        left: 7,
        op: 'multiply',
        right: from(2, 9),
        bracket: { left: 9, op: 'subtract', right: 2, side: 'left' },
      })),
      ...many(index < 4 && isAhead && week >= 4 ? 3 : 0, () => ({ left: from(21, 98), op: 'multiply', right: 6 })),
      ...many(index === 0 && week >= 5 ? 4 : 0, () => ({ left: from(2, 9), op: 'multiply-tenths', right: 8 })),
    ];
    const attempts = sums.flatMap((sum, place) => {
      const ease =
        (sum.op === 'multiply' && [2, 5, 10].some((table) => [sum.left, sum.right].includes(table)) ? 0.3 : 1) *
        (1 - week / 9);
      const slip = answerTo(sum) + (sum.op === 'add' ? -10 : sum.right);
      return [...(random(100) < misses * ease ? [slip] : []), answerTo(sum)].map((answer, tries) => ({
        id: `${place}-${tries}`,
        player: 'child',
        question: `${place}`,
        sum,
        typed: `${answer}`,
        answer,
        help: 'none',
        hints: 0,
        at: MONDAY + week * 7 * 864e5 + place * 20_000 + tries,
        seconds: tries ? undefined : Math.ceil(seconds * ease) + random(3),
      }));
    });
    const homework = { ...HOMEWORK, setOn: HOMEWORK.setOn + 7 * week };
    return link(name, '', { attempts, homework, animal: ANIMALS[index % ANIMALS.length] });
  });
}
