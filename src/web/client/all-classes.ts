import * as v from 'valibot';
import { IdSchema } from '../../arithmetic/fields.ts';
import type { ClassChange, Receipt } from '../../classroom/class.ts';
import type { Reply } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { stored } from '../platform/storage.ts';
import { IS_FROM_FILE } from '../platform/this-tab.ts';
import {
  beginFirstClass,
  changeBrowserClass,
  classHeads,
  entryOf,
  noteMoved,
  readWholeClass,
} from './browser-classes.ts';
import type { KeptClass } from './classes.ts';
import { keptClasses, keysAreStored } from './classes.ts';
import type { ClassEntry } from './open-class.ts';
import { changeServerClass, fetchSources } from './server-keeper.ts';

// The classes of both kinds that this device can teach.

const lastUsed = stored('last-class', {
  schema: v.object({ keeper: v.picklist(['browser', 'server']), id: IdSchema }),
});

/** A class's id is in its homework, so a local file leaves not even that where others can read it. */
let usedInTab: ClassEntry | undefined;

export function noteUsed(entry: ClassEntry): void {
  if (IS_FROM_FILE) usedInTab = entry;
  else lastUsed.write({ keeper: entry.keeper, id: entry.id });
}

export const hasUsedAClass = (): boolean => lastUsed.read() !== undefined;

export const serverEntry = ({ code, name = '' }: Pick<KeptClass, 'code' | 'name'>): ClassEntry => ({
  keeper: 'server',
  id: code,
  name,
});

/** A browser that forbids its database can still teach on a server. */
const headsOrNone = () => classHeads().catch(() => []);

export async function allClasses(): Promise<ClassEntry[]> {
  const here = (await headsOrNone()).filter(({ movedTo }) => !movedTo);
  return [...here.map(entryOf), ...keptClasses().map(serverEntry)];
}

/** The class that a link or a file names, even if it has moved to a server since. */
export async function classNamed(id: string): Promise<ClassEntry | undefined> {
  const head = (await headsOrNone()).find((each) => each.id === id);
  const onServer = keptClasses().find(({ code }) => code === (head?.movedTo ?? id));
  if (onServer) return serverEntry(onServer);
  return head && !head.movedTo ? entryOf(head) : undefined;
}

/** The class last used, or else any, or else a new one. */
export async function usualClass(): Promise<ClassEntry> {
  const all = await allClasses();
  const last = usedInTab ?? lastUsed.read();
  return all.find(({ keeper, id }) => keeper === last?.keeper && id === last.id) ?? all[0] ?? beginFirstClass();
}

export async function changeClassOf({ keeper, id }: ClassEntry, change: ClassChange): Promise<Reply<Receipt>> {
  if (keeper === 'browser') return changeBrowserClass(id, change);
  const kept = keptClasses().find(({ code }) => code === id);
  return kept ? changeServerClass(kept.secret, change) : refuse('not-found');
}

/** Moves a browser's class whole. Its copy here goes only once the server lists every hand-in. It is safe to repeat. */
export async function moveToServer(
  id: string,
  { code, secret }: Pick<KeptClass, 'code' | 'secret'>,
  isNew: boolean,
): Promise<Reply> {
  // With its key lost at the next reload, the server's class could never be opened.
  if (!keysAreStored.value) return refuse('cannot-save');
  try {
    for (;;) {
      const { name, settings, children, sources, changes } = await readWholeClass(id);
      const setUp: ClassChange[] = isNew
        ? [
            { type: 'name', name },
            { type: 'settings', settings },
          ]
        : [];
      for (const change of [...setUp, { type: 'copy', children, sources } as const]) {
        const reply = await changeServerClass(secret, change);
        if (!reply.ok) return reply;
      }
      const arrived = new Set((await fetchSources(secret)).map((source) => source.id));
      const handIns = sources.filter(({ kind, deletedAt }) => kind === 'hand-in' && !deletedAt);
      if (handIns.some((source) => !arrived.has(source.id))) return refuse('cannot-save');
      if (await noteMoved(id, changes, code)) return { ok: true };
    }
  } catch {
    return refuse('cannot-save');
  }
}
