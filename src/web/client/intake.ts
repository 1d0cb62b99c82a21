import type { ClassChange, Receipt } from '../../classroom/class.ts';
import type { ClassFile } from '../../classroom/class-file.ts';
import { readClassFile } from '../../classroom/class-file.ts';
import { findHandIns } from '../../classroom/homework/hand-in.ts';
import type { LinkRefusal } from '../../classroom/homework/payload.ts';
import { MAX_PASTE_LENGTH } from '../../classroom/homework/payload.ts';
import type { Reason } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { changeClassOf, classNamed } from './all-classes.ts';
import { beginBrowserClass, deleteBrowserClass } from './browser-classes.ts';
import { noteOpened, type Picked } from './class-home.ts';
import type { ClassEntry } from './open-class.ts';
import { isSameClass } from './open-class.ts';

// Takes in what a teacher has pasted or opened: hand-in links among other text, or a class's file.

export interface Delivery {
  into: ClassEntry;
  arrivals: Receipt['arrivals'];
}

export type IntakeFault = { file?: string } & (
  | { type: 'text'; fault: 'unopened' | 'too-big' | 'no-links' | 'not-text' | 'file-damaged' | 'file-newer' }
  | ({ type: 'link' } & LinkRefusal)
  | { type: 'not-stored'; reason: Reason }
);

export interface Intake {
  /** What was stored, for each class. */
  deliveries: Delivery[];
  faults: IntakeFault[];
  /** What was not stored and is in no file, as text that can be taken in again. */
  unsaved?: string;
}

/** Where hand-ins go, given the class that their homework named, if any. */
type Destination = (named: string | undefined) => Promise<ClassEntry>;

export async function takeIn(pasted: readonly Picked[], destination: Destination): Promise<Intake> {
  const deliveries: Delivery[] = [];
  const faults: IntakeFault[] = [];

  async function deliver(file: string | undefined, found: Promise<ClassEntry>, change: ClassChange) {
    const into = await found.catch(() => undefined);
    const reply = into ? await changeClassOf(into, change) : refuse('cannot-save');
    if (!reply.ok) faults.push({ file, type: 'not-stored', reason: reply.reason });
    if (!reply.ok || !into) return undefined;
    const earlier = deliveries.find((each) => isSameClass(each.into, into));
    if (earlier) earlier.arrivals = [...earlier.arrivals, ...reply.arrivals];
    else deliveries.push({ into, arrivals: reply.arrivals });
    return into;
  }

  for (const { file, text, home } of pasted) {
    const found = contentsOf(text);
    if (typeof found === 'string') {
      faults.push({ file, type: 'text', fault: found });
    } else if ('children' in found) {
      const { id, children, sources } = found;
      const isNew = id !== undefined && !(await classNamed(id));
      const into = await deliver(file, id ? classOfFile(id, found) : destination(undefined), {
        type: 'copy',
        children,
        sources,
      });
      // Neither of these loses anything by failing. An empty class left here could be saved over its file.
      if (id && into?.keeper === 'browser') await noteOpened(id, found, home).catch(() => {});
      else if (isNew && !into) await deleteBrowserClass(id).catch(() => {});
    } else {
      faults.push(...found.refused.map((refusal) => ({ file, type: 'link' as const, ...refusal })));
      for (const named of new Set(found.handIns.map(({ homework }) => homework.class))) {
        const payloads = found.handIns.filter(({ homework }) => homework.class === named).map(({ payload }) => payload);
        await deliver(file, destination(named), { type: 'hand-ins', payloads });
      }
    }
  }
  const isLoose = faults.some(({ type, file }) => type === 'not-stored' && file === undefined);
  return { deliveries, faults, unsaved: isLoose ? pasted.find(({ file }) => !file)?.text : undefined };
}

function contentsOf(text: string | undefined) {
  if (text === undefined) return 'unopened';
  const file = readClassFile(text);
  if (file) return file;
  if (text.length > MAX_PASTE_LENGTH) return 'too-big';
  const links = findHandIns(text);
  if (links.handIns.length + links.refused.length > 0) return links;
  return text.includes('\0') ? 'not-text' : 'no-links';
}

/** A file goes to its own class and never to another, since two classes that were mixed could not be parted. */
async function classOfFile(id: string, { name, settings }: ClassFile): Promise<ClassEntry> {
  const held = await classNamed(id);
  const into = held?.keeper === 'server' ? held : await beginBrowserClass(id, settings);
  if (into.name || !name) return into;
  return (await changeClassOf(into, { type: 'name', name })).ok ? { ...into, name } : into;
}
