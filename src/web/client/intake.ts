import type { ClassChange, Receipt } from '../../classroom/class.ts';
import type { ClassFile } from '../../classroom/class-file.ts';
import { copyOfFile, readClassFile } from '../../classroom/class-file.ts';
import { findHandIns } from '../../classroom/homework/hand-in.ts';
import type { LinkRefusal } from '../../classroom/homework/payload.ts';
import { MAX_PASTE_LENGTH } from '../../classroom/homework/payload.ts';
import type { Reason, Reply } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { changeClassOf, classNamed } from './all-classes.ts';
import { addClassFile } from './browser-classes.ts';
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

  function note(file: string | undefined, reply: Reply<Delivery>) {
    if (!reply.ok) return void faults.push({ file, type: 'not-stored', reason: reply.reason });
    const { into, arrivals } = reply;
    const earlier = deliveries.find((each) => isSameClass(each.into, into));
    if (earlier) earlier.arrivals = [...earlier.arrivals, ...arrivals];
    else deliveries.push({ into, arrivals });
  }

  for (const { file, text, home } of pasted) {
    const found = contentsOf(text);
    if (typeof found === 'string') {
      faults.push({ file, type: 'text', fault: found });
    } else if ('children' in found) {
      note(
        file,
        await (found.id ? deliverFile(found.id, found, home) : deliver(destination(undefined), copyOfFile(found))),
      );
    } else {
      faults.push(...found.refused.map((refusal) => ({ file, type: 'link' as const, ...refusal })));
      for (const named of new Set(found.handIns.map(({ homework }) => homework.class))) {
        const payloads = found.handIns.filter(({ homework }) => homework.class === named).map(({ payload }) => payload);
        note(file, await deliver(destination(named), { type: 'hand-ins', payloads }));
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

async function deliver(found: ClassEntry | Promise<ClassEntry>, change: ClassChange): Promise<Reply<Delivery>> {
  const into = await Promise.resolve(found).catch(() => undefined);
  if (!into) return refuse('cannot-save');
  const reply = await changeClassOf(into, change);
  return reply.ok ? { ...reply, into } : reply;
}

/** A file goes to its own class and never to another, since two classes that were mixed could not be parted. */
async function deliverFile(id: string, file: ClassFile, home: Picked['home']): Promise<Reply<Delivery>> {
  const held = await classNamed(id);
  if (held?.keeper === 'server') {
    const isNamed = !held.name && file.name && (await changeClassOf(held, { type: 'name', name: file.name })).ok;
    return deliver(isNamed ? { ...held, name: file.name } : held, copyOfFile(file));
  }
  const reply = await addClassFile(id, file);
  // If this fails, the page only asks for a save that is not needed.
  if (reply.ok) await noteOpened(id, file, home).catch(() => {});
  return reply;
}
