import type { Copy } from '../../classroom/class.ts';
import { sourcesByChild } from '../../classroom/class-file.ts';
import { type Copied, carry, openCopied } from '../../classroom/moving.ts';
import type { Answer } from '../../learning/report.ts';
import { isInWeek, reportOnChild, reportOnClass, scoreOf } from '../../learning/report.ts';
import { MAX_BROWSER_CLASS_SIZE, reported } from '../../learning/roster.ts';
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
    handIns: async () => sources.filter(({ kind }) => kind === 'hand-in'),
    sourcesOf: async (child) =>
      (await readWholeClass(id)).sources
        .filter((source) => source.child === child)
        .map((source) => ({ ...source, score: scoreOf(answersIn(source)) })),
    copyOf: (child) => copyOfChild(id, child),
    report: async (period) => reportOn(await readWholeClass(id), period),
  };
}

function answersIn(source: Copied): Answer[] {
  const opened = openCopied(source);
  if (!opened) throw new Error('A source is damaged');
  return opened.contents.attempts.map((attempt) => ({ ...attempt, player: source.child ?? '' }));
}

async function copyOfChild(id: string, child: string): Promise<Copy> {
  const { children, sources } = await readWholeClass(id);
  return {
    children: reported(children).filter(({ player }) => player.id === child),
    sources: sources.flatMap((source) =>
      source.child === child && !source.deletedAt ? carry(source, answersIn(source)) : [],
    ),
  };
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
