import * as v from 'valibot';
import { type Report, ReportSchema } from '../../../../classroom/report.ts';
import { ANSWERS_PATH, type AnswersPage, AnswersPageSchema, REPORT_PATH } from '../../../../protocol/records.ts';

/** Whose records, and of which lesson. With no `lesson`, of all. */
export interface Wanted {
  secret: string;
  lesson: number | undefined;
  signal?: AbortSignal;
}

export async function fetchReport(wanted: Wanted, choices?: 'skip'): Promise<Report> {
  return v.parse(ReportSchema, await fetchRecord(REPORT_PATH, wanted, { choices }));
}

export async function fetchAnswers(wanted: Wanted): Promise<AnswersPage['answers']> {
  const pages: AnswersPage[] = [];
  do {
    pages.push(v.parse(AnswersPageSchema, await fetchRecord(ANSWERS_PATH, wanted, { after: pages.at(-1)?.next })));
  } while (pages.at(-1)?.next !== null);
  return pages.flatMap(({ answers }) => answers);
}

async function fetchRecord(path: string, { secret, lesson, signal }: Wanted, more: object): Promise<unknown> {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ lesson, ...more })) if (value !== undefined) query.set(name, `${value}`);
  // In a header, because proxies write addresses to their logs.
  const response = await fetch(`${path}?${query}`, { signal, headers: { authorization: `Bearer ${secret}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}
