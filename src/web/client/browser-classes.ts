import * as v from 'valibot';
import { IdSchema, TimeSchema } from '../../arithmetic/fields.ts';
import type { ClassChange, Receipt } from '../../classroom/class.ts';
import { changeClass, MAX_CLASS_NAME_LENGTH } from '../../classroom/class.ts';
import type { Class } from '../../classroom/class-draft.ts';
import type { ClassFile } from '../../classroom/class-file.ts';
import { classFromV1, copyOfFile } from '../../classroom/class-file.ts';
import { CourseSchema } from '../../classroom/lessons/course.ts';
import { ChildSchema, enrolled, MAX_BROWSER_CLASS_SIZE } from '../../learning/roster.ts';
import { ChildSettingsSchema, DEFAULT_CHILD_SETTINGS } from '../../learning/settings.ts';
import { SourceSchema } from '../../learning/sources.ts';
import type { Reply } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { cleanName } from '../../table/players.ts';
import { collection, read as readDatabase, type Transaction, write as writeDatabase } from '../platform/database.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { newId } from '../platform/random.ts';
import { storageTrouble, stored } from '../platform/storage.ts';
import { read as readTab, write as writeTab } from '../platform/tab-rows.ts';
import { IS_FROM_FILE, thisTab } from '../platform/this-tab.ts';
import type { ClassEntry } from './open-class.ts';

// The classes that this browser keeps. Each link that a teacher opens may have a tab of its own, so every change reads
// the class and writes it in one transaction. From a local file, only the tab keeps them.

const read = IS_FROM_FILE ? readTab : readDatabase;
const write = IS_FROM_FILE ? writeInTab : writeDatabase;

async function writeInTab<Result>(work: (rows: Transaction) => Result | Promise<Result>): Promise<Result> {
  const [result, all] = await writeTab(async (rows) => [await work(rows), await rows.all(heads)] as const);
  thisTab.value = { ...thisTab.value, hasUnsaved: all.some(unsavedIn) };
  return result;
}

/** All that has ever been done to a class. None of these falls, so two differ by what was done between them. */
const ChangesSchema = v.object({ handIns: v.number(), children: v.number(), others: v.number() });
export type Changes = v.InferOutput<typeof ChangesSchema>;
const NO_CHANGES: Changes = { handIns: 0, children: 0, others: 0 };
const totalOf = ({ handIns, children, others }: Changes) => handIns + children + others;

const HeadSchema = v.object({
  id: IdSchema,
  name: v.string(),
  number: v.number(),
  settings: ChildSettingsSchema,
  course: CourseSchema,
  madeAt: TimeSchema,
  changes: ChangesSchema,
  /** The last time that it was saved to a file. */
  saved: v.optional(v.object({ at: TimeSchema, changes: ChangesSchema })),
  /** How many rows it has taken from the first release's list. */
  adopted: v.optional(v.number()),
  /** The code of the server's class that it became. Only this row stays, so that links already sent arrive there. */
  movedTo: v.optional(IdSchema),
});
export type ClassHead = v.InferOutput<typeof HeadSchema>;

const heads = collection('browser-classes', { schema: HeadSchema });
const children = collection('class-children', { schema: ChildSchema });
const sources = collection('class-sources', { schema: SourceSchema });
/** Apart from their sources, since only a report or a file needs them. */
const payloads = collection('class-payloads', { schema: v.object({ source: IdSchema, payload: v.string() }) });

/** A file that the browser can write to again, and when it was modified as of our last look. */
export interface Home {
  handle: FileSystemFileHandle;
  modified: number;
}
// A tab's copy of its rows cannot hold a handle.
const homes = collection<Home | undefined>('class-files', {
  schema: v.fallback(
    v.optional(v.custom<Home>((home) => v.is(v.object({ handle: v.object({ getFile: v.function() }) }), home))),
    undefined,
  ),
});

export const revisionOf = ({ changes }: Pick<ClassHead, 'changes'>): number => totalOf(changes);

/** What a class has that its file has not, if anything. */
export function unsavedIn({ changes, saved, movedTo }: ClassHead): Changes | undefined {
  const { handIns, children, others } = saved?.changes ?? NO_CHANGES;
  const since = {
    handIns: changes.handIns - handIns,
    children: changes.children - children,
    others: changes.others - others,
  };
  return totalOf(since) > 0 && !movedTo ? since : undefined;
}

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
  const known = new Set(formerRows.map(({ player }) => player.id));
  const added = newRows.filter(({ player }) => !known.has(player.id)).length;
  const isCorrected =
    newRows.length > added ||
    written.length > handIns.size ||
    goneRows.length + erased.length > 0 ||
    after.name !== head.name ||
    after.settings !== head.settings ||
    after.course !== head.course;
  const changes = {
    handIns: head.changes.handIns + handIns.size,
    children: head.changes.children + added,
    others: head.changes.others + Number(isCorrected),
  };
  if (totalOf(changes) > revisionOf(head))
    rows.put(heads, '', id, { ...head, name: after.name, settings: after.settings, course: after.course, changes });
  return { ok: true, arrivals, undo };
}

async function beginIn(rows: Transaction, id: string, settings = DEFAULT_CHILD_SETTINGS): Promise<ClassHead> {
  const here = (await rows.all(heads)).filter(({ movedTo }) => !movedTo);
  const number = 1 + Math.max(0, ...here.map((other) => (other.name ? 0 : other.number)));
  const known = here.find((other) => other.id === id);
  // One that a link began, before its file was opened, has no settings of its own.
  const isBare = known && !known.saved && JSON.stringify(known.settings) === JSON.stringify(DEFAULT_CHILD_SETTINGS);
  const head = (isBare ? { ...known, settings } : known) ?? {
    id,
    name: '',
    number,
    settings,
    course: [],
    madeAt: Date.now(),
    changes: NO_CHANGES,
  };
  rows.put(heads, '', id, head);
  return head;
}

function emptyIn(rows: Transaction, id: string): void {
  for (const from of [children, sources, payloads, homes]) rows.delete(from, id);
}

/** The first release kept one list of hand-ins, with no name. */
const released = stored('hand-ins', { schema: v.pipe(v.unknown(), v.transform(classFromV1)) });

const idOf = (file: ClassFile) => file.children[0]?.player.id;
const sizeOf = (file: ClassFile) => file.children.length + file.sources.length;

/** Every tab gives that list the same id, and a copy can be repeated, so several may do this at once. */
async function adoptReleased(): Promise<void> {
  const file = released.read();
  if (!file) return;
  const id = idOf(file);
  if (!id) return void released.write(undefined);
  const isAdopted = async (rows: Transaction) => (await rows.get(heads, '', id))?.adopted === sizeOf(file);
  if (!(await read(isAdopted))) {
    await write(async (rows) => {
      if (await isAdopted(rows)) return;
      rows.put(heads, '', id, { ...(await beginIn(rows, id)), adopted: sizeOf(file) });
      const reply = await applyIn(rows, id, copyOfFile(file));
      if (!reply.ok) throw new Error(`The hand-ins could not become a class: ${reply.reason}`);
    });
  }
  // A tab is no place to keep it, so there it stays until the class is in a file.
  if (!IS_FROM_FILE) released.write(undefined);
}

/** Removes that list, if this class took all of it. */
function dropReleased(head: ClassHead | undefined): void {
  const file = released.read();
  if (file && head && head.id === idOf(file) && head.adopted === sizeOf(file)) released.write(undefined);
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

export async function listBrowserClasses(): Promise<(ClassHead & { count: number })[]> {
  const here = (await classHeads()).filter(({ movedTo }) => !movedTo);
  return read((rows) =>
    Promise.all(here.map(async (head) => ({ ...head, count: enrolled(await rows.all(children, head.id)).length }))),
  );
}

export function readBrowserClass(id: string): Promise<StoredClass | undefined> {
  return read((rows) => classIn(rows, id));
}

/** Makes the class, unless it is here already. */
export async function beginBrowserClass(id: string): Promise<ClassEntry> {
  return entryOf(await write((rows) => beginIn(rows, id)));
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

/** Adds a file to its class, which is made if need be. All or nothing: an empty class could be saved over the file. */
export async function addClassFile(id: string, file: ClassFile): Promise<Reply<Receipt & { into: ClassEntry }>> {
  let refusal: Reply<never> = refuse('cannot-save');
  return write(async (rows) => {
    const head = await beginIn(rows, id, file.settings);
    const name = head.name || cleanName(file.name, MAX_CLASS_NAME_LENGTH);
    rows.put(heads, '', id, { ...head, name });
    const reply = await applyIn(rows, id, copyOfFile(file));
    if (reply.ok) return { ...reply, into: entryOf({ ...head, name }) };
    refusal = reply;
    throw new Error(`The file could not be added: ${reply.reason}`);
  }).catch(() => refusal);
}

export async function deleteBrowserClass(id: string): Promise<void> {
  const head = await write(async (rows) => {
    const head = await rows.get(heads, '', id);
    emptyIn(rows, id);
    rows.delete(heads, '', id);
    return head;
  });
  dropReleased(head);
}

export type WholeClass = ClassFile & { id: string; changes: Changes };

/** It rejects if the class is no longer here. */
export function readWholeClass(id: string): Promise<WholeClass> {
  return read(async (rows) => {
    const found = await classIn(rows, id);
    if (!found) throw new Error('The class is no longer here');
    const { name, settings, course, changes } = found;
    const held = (await rows.all(payloads, id)).flatMap(({ source, payload }) => {
      const its = found.sources.get(source);
      return its ? { ...its, payload } : [];
    });
    // Namesakes are numbered as they arrive in another class, so Sam must go before Sam 2.
    const inOrder = [...found.children].sort((a, b) => (a.player.number ?? 1) - (b.player.number ?? 1));
    return { id, name, settings, course, changes, children: inOrder, sources: held };
  });
}

/** Notes that a file has the class as it was at `changes`. */
export async function noteSaved(id: string, changes: Changes): Promise<void> {
  const head = await write(async (rows) => {
    const head = await rows.get(heads, '', id);
    if (head) rows.put(heads, '', id, { ...head, saved: { at: Date.now(), changes } });
    return head;
  });
  dropReleased(head);
}

export const homeOf = (id: string): Promise<Home | undefined> => read((rows) => rows.get(homes, id, ''));

export const noteHome = (id: string, home: Home | undefined): Promise<void> =>
  write((rows) => rows.put(homes, id, '', home));

/** Drops a class that a server now has. It does not, and says so, if another tab has changed it since `changes`. */
export function noteMoved(id: string, changes: Changes, movedTo: string): Promise<boolean> {
  return write(async (rows) => {
    const head = await rows.get(heads, '', id);
    if (!head || revisionOf(head) !== totalOf(changes)) return false;
    emptyIn(rows, id);
    rows.put(heads, '', id, { ...head, name: '', course: [], movedTo });
    return true;
  });
}
