import crc32 from 'crc/calculators/crc32';
import * as v from 'valibot';
import { TimeSchema, wholeNumber } from '../../../arithmetic/fields.ts';
import { dayOf, NEARLY_LEVEL, OWED_AFTER_A_MISS, type Standing } from '../../../learning/knowledge.ts';
import { type Format, upgrade } from '../../platform/migrations.ts';
import { type Child, ChildSchema, FactSchema, IDENTITY, PROGRESS } from './child.ts';

const NAME = 'one-hundred-progress';
/** Room for about a thousand players who have met every fact. */
export const MAX_FILE_BYTES = 20_000_000;

type FileFault = 'too-big' | 'empty' | 'not-progress' | 'newer' | 'cut-short' | 'damaged';
type FileReading = { ok: true; children: Child[]; work?: unknown } | { ok: false; fault: FileFault };

export const ChildSchemaV1 = v.object({
  ...IDENTITY,
  tallies: PROGRESS.tallies,
  standings: v.record(FactSchema, v.strictTuple([wholeNumber(OWED_AFTER_A_MISS), TimeSchema])),
});

/** Version 1 kept no days, so none of its facts is known yet. One that had a star needs one more right answer. */
export function childFromV1<Old extends v.InferOutput<typeof ChildSchemaV1>>({ standings, ...child }: Old) {
  const knowledge = Object.entries(standings).map(([fact, [owed, at]]): [string, Standing] => [
    fact,
    { level: owed > 0 ? 0 : NEARLY_LEVEL, day: dayOf(at), owed, at },
  ]);
  return { ...child, knowledge: Object.fromEntries(knowledge), stars: [] };
}

const ChildrenSchema = v.array(ChildSchema);
const FORMAT: Format<Child[]> = {
  version: 3,
  schema: ChildrenSchema,
  migrations: {
    1: (children) => v.parse(v.array(ChildSchemaV1), children, { abortEarly: true }).map(childFromV1),
    // Version 3 adds twelves, divisions and skills.
    2: (children) => children,
  },
};

const HeadSchema = v.object({ format: v.literal(NAME) });
const VersionSchema = v.object({ version: v.pipe(v.number(), v.integer()), children: v.optional(v.unknown()) });

/** `work` is what `work-file.ts` adds. It has a check of its own, so that a release that knows nothing of it reads the rest. */
export function writeProgressFile(kept: readonly Child[], work?: object): string {
  // Parsing leaves behind what belongs to this device alone.
  const children = v.parse(ChildrenSchema, kept);
  const more = work && { work, workCheck: checkOf(work) };
  return `${JSON.stringify({ format: NAME, version: FORMAT.version, children, ...more, check: checkOf(children) })}\n`;
}

/** All of a file's children, or none and the reason. */
export function readProgressFile(content: string): FileReading {
  const refused = (fault: FileFault) => ({ ok: false, fault }) as const;
  const text = content.trim();
  if (text === '') return refused('empty');

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (!text.includes(NAME)) return refused('not-progress');
    return refused(text.startsWith('{') && !text.includes('"check"') ? 'cut-short' : 'damaged');
  }
  if (!v.is(HeadSchema, json)) return refused('not-progress');
  if (!v.is(VersionSchema, json)) return refused('damaged');
  const children = upgrade(FORMAT, json.version, json.children);
  if (!children.ok) return children;
  // Merging keeps the larger count, so one changed digit would otherwise stay for ever.
  if (!('check' in json) || json.check !== checkOf(json.children)) return refused('damaged');
  if (!('work' in json)) return { ok: true, children: children.data };
  if (!('workCheck' in json) || json.workCheck !== checkOf(json.work)) return refused('damaged');
  return { ok: true, children: children.data, work: json.work };
}

/** The CRC-32 of the children as JSON with sorted keys and composed accents, so that only a change of content alters it. */
function checkOf(children: unknown): string {
  const sorted = (_key: string, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const bytes = new TextEncoder().encode(JSON.stringify(children, sorted).normalize('NFC'));
  return (crc32(bytes) >>> 0).toString(16).padStart(8, '0');
}
