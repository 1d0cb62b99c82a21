// How long the measure takes over a class's year, and a progress file takes to load.
import { factKey, PRODUCTS } from '../../src/arithmetic/facts.ts';
import { answerTo } from '../../src/arithmetic/sum.ts';
import { learn } from '../../src/learning/knowledge.ts';
import { knownByWeek, recallsIn } from '../../src/learning/report.ts';
import { admit } from '../../src/web/client/facts/merge.ts';
import { readProgressFile, writeProgressFile } from '../../src/web/client/facts/progress-file.ts';

const CLASS = { children: 30, lessons: 100, sums: 100 };

function time(what: string, work: () => unknown) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  console.log(`${what}: ${Math.round((user + system) / 1000)} ms of CPU`);
}

const year = Array.from({ length: CLASS.lessons * CLASS.sums }, (_, index) => {
  const sum = PRODUCTS[index % PRODUCTS.length];
  const at = 1.8e12 + Math.floor(index / CLASS.sums) * 3 * 864e5 + index;
  const answer = answerTo(sum) + Number(index % 7 === 0);
  return { player: 'child', question: `${index}`, sum, answer, help: 'none', hints: 0, at };
});
time(`Knowledge and weekly counts from ${CLASS.children} × ${year.length} attempts`, () => {
  for (let child = 0; child < CLASS.children; child++) {
    const recalls = recallsIn(year);
    learn({}, recalls);
    knownByWeek(recalls);
  }
});

let counters = 0;
const newCounter = () => (++counters).toString(16).padStart(16, '0');
const knowledge = learn({}, recallsIn(year));
const counts = Object.fromEntries(PRODUCTS.map((fact) => [factKey(fact), [3, 4]]));
for (const length of [300, 3000]) {
  const file = writeProgressFile(
    Array.from({ length }, (_, id) => {
      return { id: `${id}`, animal: 'fox', knowledge, tallies: { [newCounter()]: counts }, stars: [] };
    }),
  );
  time(`Loading ${length} children with full grids (${(file.length / 1e6).toFixed(1)} MB)`, () =>
    admit([], readProgressFile(file).children, newCounter),
  );
}
