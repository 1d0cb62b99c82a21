import * as v from 'valibot';
import { SLIP_KINDS } from '../../../../arithmetic/slips.ts';
import type { Report } from '../../../../classroom/report.ts';
import { ANSWERS_PATH, type AnswersPage, REPORT_PATH } from '../../../../protocol/records.ts';
import { AttemptSchema, PlayerSchema, SumSchema } from '../../../../table/schemas.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const count = v.number();
const ids = v.array(v.string());
const slip = v.picklist(SLIP_KINDS);
const score = { tried: count, rightFirstTime: count };
const wrong = v.object({ sum: SumSchema, typed: v.string(), slip: v.optional(slip) });
const sums = v.object({ ...score, hints: count, wrongAnswers: count, latestWrong: v.array(wrong) });
const choices = v.object({ good: count, close: count, costly: count });

const ReportSchema: Schema<Report> = v.object({
  children: v.array(v.object({ player: PlayerSchema, multiply: sums, add: sums, choices })),
  facts: v.array(v.object({ ...score, sum: SumSchema, missedBy: ids })),
  slips: v.array(v.object({ kind: slip, count, madeBy: ids, example: wrong })),
});

const AnswersPageSchema: Schema<AnswersPage> = v.object({
  answers: v.array(v.object({ ...AttemptSchema.entries, lesson: count })),
  next: v.nullable(count),
});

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
