import * as v from 'valibot';
import { type ClassChange, CopySchema, type Receipt } from '../../classroom/class.ts';
import { copyInParts } from '../../classroom/class-file.ts';
import { isFinished } from '../../classroom/homework/hand-in.ts';
import { CARRY_PATH } from '../../classroom/moving.ts';
import { MAX_CLASS_SIZE } from '../../learning/roster.ts';
import type { AnswersPage } from '../../protocol/records.ts';
import {
  ANSWERS_PATH,
  AnswersPageSchema,
  CHANGES_PATH,
  ChangedSchema,
  ClassReportSchema,
  COURSE_PATH,
  CourseReplySchema,
  MAX_CHANGE_BYTES,
  REPORT_PATH,
  SOURCES_PATH,
  SourcesSchema,
} from '../../protocol/records.ts';
import type { Reply } from '../../protocol/refusals.ts';
import { refuse, SERVER_REFUSALS } from '../../protocol/refusals.ts';
import type { TeacherView } from '../../protocol/views.ts';
import type { OpenClass, ScoredSource } from './open-class.ts';

// A server's class is read and changed over HTTP, so a hand-in can be added to it with no socket.

const GIVE_UP_MS = 30_000;
const TOO_FAST = { tries: 10, waitMs: 1000 };
/** A part's share of a request. The rest is for names that take several bytes a letter. */
const PART_LENGTH = MAX_CHANGE_BYTES * 0.9;

/** A server's class, as the class page takes it. */
export function openServerClass(view: TeacherView, secret: string): OpenClass {
  return {
    keeper: 'server',
    id: view.code,
    name: view.name,
    settings: view.childSettings,
    children: view.pupils,
    most: MAX_CLASS_SIZE,
    lessons: view.lessons,
    homework: view.homework,
    // From another device, a lesson may be ended, a child changed, or a homework finished.
    version: JSON.stringify([
      view.recordVersion,
      view.phase,
      view.pupils.map(({ player, settings, removed }) => [player, settings.tables, removed]),
      view.homework.map((set) => set.begun.filter(({ done }) => isFinished(set, done)).length),
    ]),
    change: (change) => changeServerClass(secret, change),
    handIns: () => fetchSources(secret),
    sourcesOf: (child) => fetchSources(secret, child),
    copyOf: async (child) => v.parse(CopySchema, await fetchRecord(secret, CARRY_PATH, { child })),
    async report(period, signal) {
      const report = v.parse(ClassReportSchema, await fetchRecord(secret, REPORT_PATH, period, signal));
      return { report, answers: () => fetchAnswers(secret, { ...period, until: report.until, credit: report.credit }) };
    },
  };
}

// In a header, because proxies write addresses to their logs.
const bearing = (secret: string) => ({ authorization: `Bearer ${secret}` });

async function fetchRecord(secret: string, path: string, wanted: object, signal?: AbortSignal): Promise<unknown> {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(wanted)) if (value !== undefined) query.set(name, `${value}`);
  const response = await fetch(`${path}?${query}`, { signal, headers: bearing(secret) });
  if (response.status === 409) return undefined;
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

export async function fetchSources(secret: string, child?: string): Promise<ScoredSource[]> {
  return v.parse(SourcesSchema, await fetchRecord(secret, SOURCES_PATH, { child })).sources;
}

export async function fetchCourse(secret: string) {
  return v.parse(CourseReplySchema, await fetchRecord(secret, COURSE_PATH, {}));
}

async function fetchAnswers(secret: string, wanted: object) {
  const pages: AnswersPage[] = [];
  do {
    const page = await fetchRecord(secret, ANSWERS_PATH, { ...wanted, after: pages.at(-1)?.next });
    if (!page) return undefined;
    pages.push(v.parse(AnswersPageSchema, page));
  } while (pages.at(-1)?.next !== null);
  return pages.flatMap(({ answers }) => answers);
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that the later of two quick taps is the one that stands. It never rejects. */
export function changeServerClass(secret: string, change: ClassChange): Promise<Reply<Receipt>> {
  const reply = latest.then(async (): Promise<Reply<Receipt>> => {
    let receipt: Receipt = { arrivals: [] };
    for (const part of requestsFor(change)) {
      const reply = await post(secret, part);
      if (!reply.ok) return reply;
      receipt = { ...reply, arrivals: [...receipt.arrivals, ...reply.arrivals] };
    }
    return { ok: true, ...receipt };
  });
  latest = reply;
  return reply;
}

const RefusedSchema = v.object({ ok: v.literal(false), reason: v.picklist(SERVER_REFUSALS) });

async function post(secret: string, change: ClassChange, tries = TOO_FAST.tries): Promise<Reply<Receipt>> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), GIVE_UP_MS);
  const headers = { ...bearing(secret), 'content-type': 'application/json' };
  const reply = await fetch(CHANGES_PATH, {
    method: 'POST',
    headers,
    body: JSON.stringify(change),
    signal: request.signal,
  })
    .then(async (response) => v.parse(v.union([ChangedSchema, RefusedSchema]), await response.json()))
    .catch(() => refuse('cannot-save'));
  clearTimeout(timer);
  if (reply.ok || reply.reason !== 'too-fast' || tries <= 1) return reply;
  await new Promise((resume) => setTimeout(resume, TOO_FAST.waitMs));
  return post(secret, change, tries - 1);
}

/** As few as will hold it: the server matches children best when it sees them all at once. */
function requestsFor(change: ClassChange): ClassChange[] {
  if (change.type === 'hand-ins') return batches(change.payloads).map((payloads) => ({ ...change, payloads }));
  if (change.type !== 'copy') return [change];
  const parts = copyInParts(change).flatMap((part) => batches(part.sources).map((sources) => ({ ...part, sources })));
  return batches(parts).map((batch) => ({
    ...change,
    ...batch[0],
    children: [...new Set(batch.flatMap(({ children }) => children))],
    sources: batch.flatMap(({ sources }) => sources),
  }));
}

function batches<Item>(items: readonly Item[]): Item[][] {
  const all: Item[][] = [[]];
  let length = 0;
  for (const item of items) {
    const its = JSON.stringify(item).length;
    if (length > 0 && length + its > PART_LENGTH) {
      all.push([]);
      length = 0;
    }
    all.at(-1)?.push(item);
    length += its;
  }
  return all;
}
