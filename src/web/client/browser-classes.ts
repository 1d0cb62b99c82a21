import * as v from 'valibot';
import { IdSchema, TimeSchema } from '../../arithmetic/fields.ts';
import type { ClassChange, Receipt } from '../../classroom/class.ts';
import { changeClass } from '../../classroom/class.ts';
import type { ClassFile } from '../../classroom/class-file.ts';
import { classFromV1 } from '../../classroom/class-file.ts';
import { ChildSchema, enrolled, MAX_BROWSER_CLASS_SIZE } from '../../learning/roster.ts';
import type { ChildSettings } from '../../learning/settings.ts';
import { ChildSettingsSchema, DEFAULT_CHILD_SETTINGS } from '../../learning/settings.ts';
import type { Class } from '../../learning/sources.ts';
import { SourceSchema } from '../../learning/sources.ts';
import type { Reply } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { collection, read, type Transaction, write } from '../platform/database.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { newId } from '../platform/random.ts';
import { storageTrouble, stored } from '../platform/storage.ts';
import type { ClassEntry } from './open-class.ts';

// The classes that this browser keeps. Each link that a teacher opens may have a tab of its own, so every change reads
// the class and writes it in one transaction.

const HeadSchema = v.object({
  id: IdSchema,
  name: v.string(),
  number: v.number(),
  settings: ChildSettingsSchema,
  madeAt: TimeSchema,
  /** Counts its changes. */
  revision: v.number(),
  /** The last time that it was saved to a file. */
  saved: v.optional(v.object({ at: TimeSchema, revision: v.number() })),
  /** The code of the server's class that it became. Only this row stays, so that links already sent arrive there. */
  movedTo: v.optional(IdSchema),
});
export type ClassHead = v.InferOutput<typeof HeadSchema>;

const heads = collection('browser-classes', { schema: HeadSchema });
const children = collection('class-children', { schema: ChildSchema });
const sources = collection('class-sources', { schema: SourceSchema });
/** Apart from their sources, since only a report or a file needs them. */
const payloads = collection('class-payloads', { schema: v.object({ source: IdSchema, payload: v.string() }) });

export type StoredClass = ClassHead & Class;

async function classIn(rows: Transaction, id: string): Promise<StoredClass | undefined> {
  const head = await rows.get(heads, '', id);
  if (!head || head.movedTo) return undefined;
  const held = await rows.all(sources, id);
  return { ...head, children: await rows.all(children, id), sources: new Map(held.map((each) => [each.id, each])) };
}

async function applyIn(rows: Transaction, id: string, change: ClassChange): Promise<Reply<Receipt>> {
  const before = await classIn(rows, id);
  if (!before) return refuse('not-found');
  const changed = changeClass(before, change, Date.now(), MAX_BROWSER_CLASS_SIZE);
  if (typeof changed === 'string') return refuse(changed);
  const { after, written, erased, handIns, arrivals, undo } = changed;

  const { children: formerRows, sources: _, ...head } = before;
  const newRows = after.children.filter((row) => !formerRows.includes(row));
  const goneRows = formerRows.filter(({ player }) => after.children.every((row) => row.player.id !== player.id));
  for (const row of newRows) rows.put(children, id, row.player.id, row);
  for (const { player } of goneRows) rows.delete(children, id, player.id);
  for (const source of written) rows.put(sources, id, source.id, source);
  for (const [source, { payload }] of handIns) rows.put(payloads, id, source, { source, payload });
  for (const source of erased) for (const from of [sources, payloads]) rows.delete(from, id, source);
  const isChanged =
    [newRows, goneRows, written, erased].some(({ length }) => length > 0) ||
    after.name !== head.name ||
    after.settings !== head.settings;
  if (isChanged)
    rows.put(heads, '', id, { ...head, name: after.name, settings: after.settings, revision: head.revision + 1 });
  return { ok: true, arrivals, undo };
}

async function beginIn(rows: Transaction, id: string, settings = DEFAULT_CHILD_SETTINGS): Promise<ClassHead> {
  const here = (await rows.all(heads)).filter(({ movedTo }) => !movedTo);
  const number = 1 + Math.max(0, ...here.map((other) => (other.name ? 0 : other.number)));
  const head = here.find((other) => other.id === id) ?? {
    id,
    name: '',
    number,
    settings,
    madeAt: Date.now(),
    revision: 0,
  };
  rows.put(heads, '', id, head);
  return head;
}

function emptyIn(rows: Transaction, id: string): void {
  for (const from of [children, sources, payloads]) rows.delete(from, id);
}

/** The first release kept one list of hand-ins, with no name. */
const released = stored('hand-ins', { schema: v.pipe(v.unknown(), v.transform(classFromV1)) });

/** Every tab gives that list the same id, and a copy can be repeated, so several may do this at once. */
async function adoptReleased(): Promise<void> {
  if (!released.read()) return;
  await write(async (rows) => {
    const file = released.read();
    const id = file?.children[0]?.player.id;
    if (!file || !id) return;
    await beginIn(rows, id);
    const reply = await applyIn(rows, id, { type: 'copy', children: file.children, sources: file.sources });
    if (!reply.ok) throw new Error(`The hand-ins could not become a class: ${reply.reason}`);
  });
  released.write(undefined);
}

/** The newest first, moved ones too. */
export async function classHeads(): Promise<ClassHead[]> {
  await adoptReleased().catch(() => {
    // The old list stays where it is, for the next try.
    storageTrouble.value = 'cannot-save';
  });
  return (await read((rows) => rows.all(heads))).sort((a, b) => b.madeAt - a.madeAt);
}

export const entryOf = ({ id, name, number }: ClassHead): ClassEntry => ({ keeper: 'browser', id, name, number });

export async function listBrowserClasses(): Promise<{ entry: ClassEntry; count: number }[]> {
  const here = (await classHeads()).filter(({ movedTo }) => !movedTo);
  return read((rows) =>
    Promise.all(
      here.map(async (head) => ({ entry: entryOf(head), count: enrolled(await rows.all(children, head.id)).length })),
    ),
  );
}

export function readBrowserClass(id: string): Promise<StoredClass | undefined> {
  return read((rows) => classIn(rows, id));
}

/** Makes the class, unless it is here already. */
export async function beginBrowserClass(id: string, settings?: ChildSettings): Promise<ClassEntry> {
  return entryOf(await write((rows) => beginIn(rows, id, settings)));
}

/** Makes a class only if no other tab just has. */
export function beginFirstClass(): Promise<ClassEntry> {
  return write(async (rows) => {
    const made = (await rows.all(heads)).find(({ movedTo }) => !movedTo);
    return entryOf(made ?? (await beginIn(rows, newId())));
  });
}

export async function changeBrowserClass(id: string, change: ClassChange): Promise<Reply<Receipt>> {
  const reply = await write((rows) => applyIn(rows, id, change)).catch(() => refuse('cannot-save'));
  if (reply.ok) askToKeepStorage();
  return reply;
}

export function deleteBrowserClass(id: string): Promise<void> {
  return write((rows) => {
    emptyIn(rows, id);
    rows.delete(heads, '', id);
  });
}

export type WholeClass = ClassFile & { revision: number };

/** It rejects if the class is no longer here. */
export function readWholeClass(id: string): Promise<WholeClass> {
  return read(async (rows) => {
    const found = await classIn(rows, id);
    if (!found) throw new Error('The class is no longer here');
    const { name, settings, revision } = found;
    const held = (await rows.all(payloads, id)).flatMap(({ source, payload }) => {
      const its = found.sources.get(source);
      return its ? { ...its, payload } : [];
    });
    // Namesakes are numbered as they arrive in another class, so Sam must go before Sam 2.
    const inOrder = [...found.children].sort((a, b) => (a.player.number ?? 1) - (b.player.number ?? 1));
    return { id, name, settings, revision, children: inOrder, sources: held };
  });
}

export function noteSaved(id: string, revision: number): Promise<void> {
  return write(async (rows) => {
    const head = await rows.get(heads, '', id);
    if (head) rows.put(heads, '', id, { ...head, saved: { at: Date.now(), revision } });
  });
}

/** Drops a class that a server now has. It does not, and says so, if another tab has changed it since `revision`. */
export function noteMoved(id: string, revision: number, movedTo: string): Promise<boolean> {
  return write(async (rows) => {
    const head = await rows.get(heads, '', id);
    if (head?.revision !== revision) return false;
    emptyIn(rows, id);
    rows.put(heads, '', id, { ...head, name: '', movedTo });
    return true;
  });
}
