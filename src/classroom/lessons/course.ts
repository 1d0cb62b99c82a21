import * as v from 'valibot';
import { list, wholeNumber } from '../../arithmetic/fields.ts';

// How far a class has come: the lessons that it has had, and the bridge that its planks build.

const LESSON_COUNT = 6;

/** More than 300 children could keep in one lesson. */
export const MAX_LESSON_PLANKS = 999_999;

/** A lesson on one day, with the planks that children counted on paper. */
export const TaughtSchema = v.object({
  lesson: v.pipe(wholeNumber(LESSON_COUNT), v.minValue(1)),
  day: wholeNumber(999_999),
  planks: wholeNumber(MAX_LESSON_PLANKS),
});
export type Taught = v.InferOutput<typeof TaughtSchema>;

export const CourseSchema = v.optional(list(TaughtSchema), []);
export type Course = readonly Taught[];

/** A lesson on every school day for ten years. */
export const MAX_TAUGHT = 2000;

export function taughtOn(course: Course, { lesson, day }: Omit<Taught, 'planks'>): Taught | undefined {
  return course.find((each) => each.lesson === lesson && each.day === day);
}

/** The course with a lesson noted, in place of what was noted for it that day. */
export function withTaught(course: Course, { lesson, day, planks }: Taught): Course {
  const earlier = taughtOn(course, { lesson, day });
  return earlier?.planks === planks ? course : [...course.filter((each) => each !== earlier), { lesson, day, planks }];
}

/** Whether a course has this lesson of this day, with as many planks or more. */
export function hasTaught(course: Course, taught: Taught): boolean {
  return (taughtOn(course, taught)?.planks ?? -1) >= taught.planks;
}

export const hasHad = (course: Course, lesson: number): boolean => course.some((each) => each.lesson === lesson);

/** The lesson that was noted last on a day. */
export const lessonOn = (course: Course, day: number) => course.findLast((each) => each.day === day)?.lesson;

/** The first that the class has not had, counting on from its latest, so that one which was skipped waits to the end. */
export function nextLesson(course: Course): number | undefined {
  const latest = lessonOn(course, Math.max(...course.map(({ day }) => day))) ?? 0;
  const numbers = Array.from({ length: LESSON_COUNT }, (_, index) => ((latest + index) % LESSON_COUNT) + 1);
  return numbers.find((number) => !hasHad(course, number));
}

/** The course as if a lesson had only been looked at. A day on which it laid planks stays, and so do they. */
export function withoutLesson(course: Course, lesson: number): Course {
  return course.filter((each) => each.lesson !== lesson || each.planks > 0);
}

export function paperPlanks(course: Course): number {
  return course.reduce((all, { planks }) => all + planks, 0);
}

/** About what a class of 28 keeps in one lesson, so that the six lessons cross from the first island to the last. */
export const SPAN_PLANKS = 5000;
export const SPANS = 6;

/** Where a bridge has got to. Once it is across, the class begins another. */
export function bridgeOf(planks: number): { finished: number; laid: number; toNextIsland: number } {
  const finished = Math.floor(planks / (SPANS * SPAN_PLANKS));
  return { finished, laid: planks % (SPANS * SPAN_PLANKS), toNextIsland: SPAN_PLANKS - (planks % SPAN_PLANKS) };
}
