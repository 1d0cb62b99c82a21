import type { ClassChange, Copy, Receipt } from '../../classroom/class.ts';
import type { Day } from '../../learning/knowledge.ts';
import type { Answer, Report, Score } from '../../learning/report.ts';
import type { Child } from '../../learning/roster.ts';
import type { ChildSettings } from '../../learning/settings.ts';
import type { Source } from '../../learning/sources.ts';
import type { TeachersHomework } from '../../protocol/homework.ts';
import type { Reply } from '../../protocol/refusals.ts';
import type { Lesson } from '../../protocol/views.ts';
import type { ClassPlace } from '../routes.ts';
import { routes } from '../routes.ts';

/** A class as it is listed. A server's has its code for an id. */
export interface ClassEntry {
  keeper: 'browser' | 'server';
  id: string;
  name: string;
  /** Tells a browser's unnamed classes apart. */
  number?: number;
}

/** What a report's counts cover. With neither, everything. */
export interface Period {
  lesson?: number;
  /** Its Monday. */
  week?: Day;
}

export interface CountedReport {
  report: Report;
  /** The very answers that it counted, or `undefined` if some have since moved to another child. */
  answers(): Promise<readonly Answer[] | undefined>;
}

export type ScoredSource = Source & { score?: Score };

/** All that the class page knows of a class, whoever keeps it. What reads may reject. */
export interface OpenClass extends ClassEntry {
  /** What a new child gets. */
  settings: ChildSettings;
  /** Without merged rows. `source` is the sign-in that holds a child's place now. */
  children: readonly (Child & { source?: string })[];
  /** How many children it may have. */
  most: number;
  lessons: readonly Lesson[];
  /** What a server has been set, the latest first. A browser knows of homework only from its hand-ins. */
  homework?: readonly TeachersHomework[];
  /** When this changes, what was read is out of date. */
  version: string;
  /** Resolves once the change is stored, or refused. */
  change(change: ClassChange): Promise<Reply<Receipt>>;
  handIns(): Promise<Source[]>;
  sourcesOf(child: string): Promise<ScoredSource[]>;
  /** A child's row and work, to take to another class. It is empty if they are not in this one. */
  copyOf(child: string): Promise<Copy>;
  report(period: Period, signal: AbortSignal): Promise<CountedReport>;
}

export function addressOf({ keeper, id }: ClassEntry, place: ClassPlace = 'week'): string {
  return keeper === 'server' ? routes.teach(id, place) : routes.class(id, place);
}

export const isSameClass = (a: ClassEntry, b: ClassEntry): boolean => a.keeper === b.keeper && a.id === b.id;
