import type { Copy } from '../../classroom/class.ts';
import { sourcesByChild } from '../../classroom/class-file.ts';
import { attemptsOfHandIn, readHandIn } from '../../classroom/homework/hand-in.ts';
import type { Answer } from '../../learning/report.ts';
import { isInWeek, reportOnChild, reportOnClass, scoreOf } from '../../learning/report.ts';
import { MAX_BROWSER_CLASS_SIZE, reported } from '../../learning/roster.ts';
import type { Source } from '../../learning/sources.ts';
import type { StoredClass } from './browser-classes.ts';
import { changeBrowserClass, entryOf, readWholeClass, revisionOf } from './browser-classes.ts';
import type { CountedReport, OpenClass, Period } from './open-class.ts';

/** A class of this browser's, as the class page takes it. */
export function openBrowserClass(kept: StoredClass): OpenClass {
  const { id } = kept;
  const sources = [...kept.sources.values()];
  return {
    ...entryOf(kept),
    settings: kept.settings,
    children: reported(kept.children),
    most: MAX_BROWSER_CLASS_SIZE,
    lessons: [],
    version: `${revisionOf(kept)}`,
    change: (change) => changeBrowserClass(id, change),
    handIns: async () => sources,
    sourcesOf: async (child) =>
      (await readWholeClass(id)).sources
        .filter((source) => source.child === child)
        .map((source) => ({ ...source, score: scoreOf(answersIn(source)) })),
    report: async (period) => reportOn(await readWholeClass(id), period),
  };
}

function answersIn(source: Source & { payload: string }): Answer[] {
  const found = readHandIn(source.payload);
  if (!found.ok) throw new Error(`A hand-in is ${found.fault}`);
  return attemptsOfHandIn(found.handIn, source).map((attempt) => ({ ...attempt, player: source.child ?? '' }));
}

function reportOn({ children, sources }: Copy, { week }: Period): CountedReport {
  const timezoneOffset = new Date().getTimezoneOffset();
  const counts = (answer: Answer) => isInWeek(answer, week, timezoneOffset);
  const byTime = (a: Answer, b: Answer) => a.at - b.at;
  const held = sourcesByChild(sources);
  const rows = reported(children).map((child) => {
    const theirs = held(child.player.id).filter(({ deletedAt }) => !deletedAt);
    return { child, answers: theirs.flatMap(answersIn).sort(byTime) };
  });
  return {
    report: reportOnClass(rows.map(({ child, answers }) => reportOnChild(child, answers, { timezoneOffset, counts }))),
    answers: async () => rows.flatMap(({ answers }) => answers.filter(counts)).sort(byTime),
  };
}
