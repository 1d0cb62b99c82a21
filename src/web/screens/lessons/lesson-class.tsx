import { MAX_LESSON_PLANKS, taughtOn } from '../../../classroom/lessons/course.ts';
import { allClasses, changeClassOf, classNamed, courseOf, usualClass } from '../../client/all-classes.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { today } from '../../client/players.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { classTitle, wordClassRefusal } from '../../teacher/class/words.ts';
import { t } from '../../teacher/lessons/words.ts';
import { Select } from '../../ui/Choices.tsx';

/** The class that a lesson is for: the one named, or else the one last used. A teacher may have none yet. */
export function useClassFor(classId: string | undefined) {
  return useLoaded(async () => {
    const all = await allClasses();
    return {
      all,
      entry: (classId && (await classNamed(classId))) || (all.length > 0 ? await usualClass() : undefined),
    };
  }, [classId]);
}

/** For a teacher with several. */
export function ChooseClass({
  among,
  entry,
  onChange,
}: {
  among: readonly ClassEntry[];
  entry: ClassEntry | undefined;
  onChange(entry: ClassEntry): void;
}) {
  if (among.length < 2) return null;
  return (
    <Select
      aria-label={t('class')}
      translate={false}
      options={among}
      value={entry}
      label={classTitle}
      idOf={({ id }) => id}
      onChange={onChange}
    />
  );
}

/** Notes today's lesson for a class, with `more` planks from paper. Resolves to why it could not, if it could not. */
export async function noteLesson(entry: ClassEntry, lesson: number, more: number): Promise<string | undefined> {
  const { course } = (await courseOf(entry).catch(() => undefined)) ?? {};
  if (!course) return wordRefusal('cannot-save');
  const day = today();
  const planks = Math.min(MAX_LESSON_PLANKS, Math.max(0, (taughtOn(course, { lesson, day })?.planks ?? 0) + more));
  const reply = await changeClassOf(entry, { type: 'taught', lesson, day, planks });
  return reply.ok ? undefined : wordClassRefusal(reply.reason);
}

/** Takes back a lesson that was only looked at. Resolves as `noteLesson` does. */
export async function forgetLesson(entry: ClassEntry, lesson: number): Promise<string | undefined> {
  const reply = await changeClassOf(entry, { type: 'untaught', lesson });
  return reply.ok ? undefined : wordClassRefusal(reply.reason);
}
