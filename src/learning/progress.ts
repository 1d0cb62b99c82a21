import { factNamed } from '../arithmetic/facts.ts';
import type { Sum } from '../arithmetic/sum.ts';
import { type Knowledge, SKILLS, type Skill, type Standing, type Status } from './knowledge.ts';

// What the one measure says of a child, in the terms that My facts and the report show.

/** Every sum that has a standing of its own, which leaves out the skills. */
export function sumsIn(knowledge: Knowledge): (Standing & { fact: Sum })[] {
  return Object.entries(knowledge).flatMap(([key, standing]) =>
    SKILLS.some((skill) => skill === key) ? [] : { fact: factNamed(key), ...standing },
  );
}

/** A skill is known with this many right, if they are this fraction of the latest sums that were done unaided. */
const KNOWN = { right: 8, fraction: 0.8 };
const LEARNING_UP_TO = 0.7;

/** A skill's latest sums. As with a fact, a right answer beside the picture shows nothing either way. */
export function skillOf(knowledge: Knowledge, skill: Skill) {
  const recent = [...(knowledge[skill]?.recent ?? '')];
  const count = (letter: string) => recent.filter((each) => each === letter).length;
  const [right, missed] = [count('r'), count('m')];
  return { status: skillStatus(right, missed), tried: recent.length, rightFirstTime: recent.length - missed };
}

function skillStatus(right: number, missed: number): Status {
  if (right + missed === 0) return 'new';
  const fraction = right / (right + missed);
  if (fraction <= LEARNING_UP_TO) return 'learning';
  return right >= KNOWN.right && fraction >= KNOWN.fraction ? 'known' : 'nearly';
}
