import * as v from 'valibot';
import {
  ANSWERS_PATH,
  type AnswersPage,
  AnswersPageSchema,
  type ClassReport,
  ClassReportSchema,
  type Marking,
  REPORT_PATH,
} from '../../../../protocol/records.ts';

/** Whose records, and of which lesson. With no `lesson`, of all. */
interface Wanted {
  secret: string;
  lesson: number | undefined;
  signal?: AbortSignal;
}

export async function fetchReport(wanted: Wanted, choices: Marking): Promise<ClassReport> {
  return v.parse(ClassReportSchema, await fetchRecord(REPORT_PATH, wanted, { choices }));
}

/** The very answers that a report counted, or `undefined` if some have since been credited to someone else. */
export async function fetchAnswers(wanted: Wanted, { until, credit }: ClassReport) {
  const pages: AnswersPage[] = [];
  do {
    const page = await fetchRecord(ANSWERS_PATH, wanted, { until, credit, after: pages.at(-1)?.next });
    if (!page) return undefined;
    pages.push(v.parse(AnswersPageSchema, page));
  } while (pages.at(-1)?.next !== null);
  return pages.flatMap(({ answers }) => answers);
}

async function fetchRecord(path: string, { secret, lesson, signal }: Wanted, more: object): Promise<unknown> {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ lesson, ...more })) if (value !== undefined) query.set(name, `${value}`);
  // In a header, because proxies write addresses to their logs.
  const response = await fetch(`${path}?${query}`, { signal, headers: { authorization: `Bearer ${secret}` } });
  if (response.status === 409) return undefined;
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}
