import type { LessonPlan, Problem } from '../../../classroom/lessons/lessons.ts';
import { catalogue } from '../../messages/catalogue.ts';
import plans from '../../messages/en/lesson-plans.json';

const plan = catalogue('lesson-plans', plans);

export function lessonWords({ name }: LessonPlan) {
  return {
    aim: plan(`${name}.aim`),
    rule: plan(`${name}.rule`),
    england: plan(`${name}.england`),
    watch: plan(`${name}.watch`),
  };
}

export function problemWords({ id }: Problem) {
  // A sum is never broken across two lines.
  const say = (key: Parameters<typeof plan>[0]) => plan(key).replace(/ ([+−×÷=]) /g, '\u00a0$1\u00a0');
  return { ask: say(`${id}.ask`), answer: say(`${id}.answer`), likely: [say(`${id}.likely`), say(`${id}.alsoLikely`)] };
}
