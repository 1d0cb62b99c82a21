import * as v from 'valibot';
import { IdSchema, text } from '../arithmetic/fields.ts';
import { labelOf } from '../learning/names.ts';
import { reported } from '../learning/roster.ts';
import { ChildSettingsSchema, DEFAULT_CHILD_SETTINGS } from '../learning/settings.ts';
import { PlayerSchema } from '../table/players.ts';
import type { Copy } from './class.ts';
import { CopySchema, MAX_CLASS_NAME_LENGTH, rowsOf } from './class.ts';
import { readHandIn, sourceOf } from './homework/hand-in.ts';

const NAME = 'one-hundred-hand-ins';
const VERSION = 2;

/** More than the fullest class with the longest hand-ins, so that any file that was saved can be opened. */
export const MAX_CLASS_FILE_BYTES = 200_000_000;

const HeadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(NAME), version: v.pipe(v.number(), v.integer()) }),
);

const ClassFileSchema = v.object({
  /** Version 1 named no class. */
  id: v.optional(IdSchema),
  name: text(MAX_CLASS_NAME_LENGTH),
  settings: ChildSettingsSchema,
  ...v.omit(CopySchema, ['rows', 'moving']).entries,
});
/** A browser's class, whole. A hand-in stays the payload that it came as, which is small and has its own version. */
export type ClassFile = v.InferOutput<typeof ClassFileSchema>;

export function writeClassFile(file: ClassFile): string {
  return `${JSON.stringify({ format: NAME, version: VERSION, ...file })}\n`;
}

/** The class in a file's text, or why there is none. `undefined` if it shows no sign of being one. */
export function readClassFile(content: string): ClassFile | 'file-damaged' | 'file-newer' | undefined {
  // A file's text may come inside a message.
  const head = v.safeParse(HeadSchema, content.slice(content.indexOf('{'), content.lastIndexOf('}') + 1));
  if (!head.success) return content.includes(`"${NAME}"`) ? 'file-damaged' : undefined;
  if (head.output.version > VERSION) return 'file-newer';
  try {
    return head.output.version === 1 ? classFromV1(head.output) : v.parse(ClassFileSchema, head.output);
  } catch {
    return 'file-damaged';
  }
}

const V1Schema = v.object({
  children: v.array(v.object({ ...PlayerSchema.entries, listed: v.optional(v.boolean()), into: v.optional(IdSchema) })),
  handIns: v.array(v.object({ child: IdSchema, payload: v.string() })),
});

/** Version 1 of the file, and of the browser's key `hand-ins`. It throws if any part cannot be read. */
export function classFromV1(data: unknown): ClassFile {
  const { children, handIns } = v.parse(V1Schema, data);
  const rows = new Map(children.map((row) => [row.id, row]));
  // It kept no times. A merge was made after the rows were, and anything done since was made after that.
  const changedAt = (into?: string) => (into ? 1 : 0);
  return {
    name: '',
    settings: DEFAULT_CHILD_SETTINGS,
    children: children.map(({ listed, into, ...player }) => ({
      player,
      settings: DEFAULT_CHILD_SETTINGS,
      listedAs: listed ? labelOf(player) : undefined,
      mergedInto: into,
      changedAt: changedAt(into),
    })),
    sources: handIns.map(({ child, payload }) => {
      const read = readHandIn(payload);
      const row = rows.get(child);
      if (!read.ok || !row) throw new Error('A hand-in cannot be read');
      return {
        ...sourceOf(read.handIn, Date.now()),
        child: row.into ?? child,
        changedAt: changedAt(row.into),
        payload,
      };
    }),
  };
}

/** Whether a file has all that a class has, so that nothing would be lost with the class. */
export function isAllIn(file: ClassFile, { name, settings, children, sources }: ClassFile): boolean {
  const rows = new Map(file.children.map((row) => [row.player.id, row]));
  const held = new Map(file.sources.map((source) => [source.id, source]));
  return (
    name === file.name &&
    JSON.stringify(settings) === JSON.stringify(file.settings) &&
    children.every(({ player, changedAt }) => rows.get(player.id)?.changedAt === changedAt) &&
    sources.every(
      ({ id, changedAt, payload }) => held.get(id)?.changedAt === changedAt && held.get(id)?.payload === payload,
    )
  );
}

/** Gives any child's sources, having gone through them once. */
export function sourcesByChild(sources: Copy['sources']): (child: string | null) => Copy['sources'] {
  const groups = new Map<string | null, Copy['sources'][number][]>();
  for (const source of sources) {
    const group = groups.get(source.child) ?? [];
    group.push(source);
    groups.set(source.child, group);
  }
  return (child) => groups.get(child) ?? [];
}

/** A copy in parts, each with all of a child's sources, so that a server can take a large class a little at a time. */
export function copyInParts({ children, sources }: Copy): Copy[] {
  const held = sourcesByChild(sources);
  const parts = reported(children).map(({ player }) => {
    const rows = rowsOf(player.id, children);
    return { children: children.filter((row) => rows.includes(row.player.id)), sources: held(player.id) };
  });
  const rows = children.map(({ player }) => player.id);
  return [...parts, { children: [], sources: held(null) }].map((part) => ({ ...part, rows }));
}
