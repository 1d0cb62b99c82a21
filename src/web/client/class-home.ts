import { fileOpen, fileSave, supported } from 'browser-fs-access';
import type { ClassFile } from '../../classroom/class-file.ts';
import {
  copyOfFile,
  isAllIn,
  MAX_CLASS_FILE_BYTES,
  readClassFile,
  writeClassFile,
} from '../../classroom/class-file.ts';
import { askToKeepStorage, storageIsKept } from '../platform/persistence.ts';
import { readFile } from '../platform/read-file.ts';
import { IS_FROM_FILE } from '../platform/this-tab.ts';
import type { Pasted } from '../ui/PasteBox.tsx';
import type { ClassHead, Home } from './browser-classes.ts';
import { changeBrowserClass, homeOf, noteHome, noteSaved, readWholeClass, unsavedIn } from './browser-classes.ts';

// A browser's class has a file for its home. Chrome and Edge write to the same file each time, on a secure page or a
// local one. Elsewhere each save is a download.

declare global {
  interface FileSystemHandle {
    requestPermission(wanted: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

export const CAN_CHOOSE_FILE = supported;

/** The pickers of one `id` open in the folder last used. */
const PICKER = { id: 'one-hundred-classes' };

/** Whether the class has changes that only a browser has, which may forget them. */
export const needsSaving = (head: ClassHead): boolean =>
  unsavedIn(head) !== undefined && (IS_FROM_FILE || !storageIsKept.value);

const isCancelled = (error: unknown) => error instanceof DOMException && error.name === 'AbortError';

export type Picked = Pasted & { home?: Home };

/** Asks for files, and gives none if the teacher thinks again. */
export async function pickClassFiles(): Promise<Picked[]> {
  try {
    const files = await fileOpen({ ...PICKER, multiple: true });
    return await Promise.all(
      files.map(async (file) => ({
        file: file.name,
        text: file.size > MAX_CLASS_FILE_BYTES ? undefined : await readFile(file),
        home: file.handle && { handle: file.handle, modified: file.lastModified },
      })),
    );
  } catch (error) {
    return isCancelled(error) ? [] : [{ text: undefined }];
  }
}

/** After a file has been added to its class. An older copy does not take the place of the class's own file. */
export async function noteOpened(id: string, file: ClassFile, home: Home | undefined): Promise<void> {
  askToKeepStorage();
  const whole = await readWholeClass(id);
  const isWhole = isAllIn(file, whole);
  if (home && (isWhole || !(await homeOf(id)))) await noteHome(id, home);
  if (isWhole) await noteSaved(id, whole.changes);
}

/** Resolves to the file's name, or to nothing if the teacher thinks again. With `isNew`, it asks where. */
export async function saveClass(id: string, title: string, { isNew = false } = {}): Promise<string | undefined> {
  const home = isNew ? undefined : await homeOf(id);
  const known = home && (await takeNewsFrom(id, home)) ? home.handle : undefined;
  // Downloads pile up, so they carry a date. Sweden writes one as 2026-03-31, which sorts.
  const fileName = `one-hundred-${title}${supported ? '' : `-${new Date().toLocaleDateString('sv')}`}.json`;
  const { changes, ...file } = await readWholeClass(id);
  const blob = new Blob([writeClassFile(file)], { type: 'application/json' });
  try {
    const handle = await fileSave(blob, { ...PICKER, fileName, extensions: ['.json'] }, known);
    // A browser too full to note these has still written the file.
    await noteSaved(id, changes).catch(() => {});
    if (handle) await noteHome(id, { handle, modified: (await handle.getFile()).lastModified }).catch(() => {});
    return handle?.name ?? fileName;
  } catch (error) {
    if (isCancelled(error)) return undefined;
    throw error;
  }
}

/** Adds what another tab or computer has saved in the file since. Resolves to whether it can now be written over. */
async function takeNewsFrom(id: string, { handle, modified }: Home): Promise<boolean> {
  const found = await handle
    .requestPermission({ mode: 'readwrite' })
    .then((answer) => (answer === 'granted' ? handle.getFile() : undefined))
    .catch(() => undefined);
  if (!found) return false;
  if (found.lastModified === modified) return true;
  const file = readClassFile((await readFile(found)) ?? '');
  if (typeof file !== 'object' || file.id !== id) return false;
  return (await changeBrowserClass(id, copyOfFile(file))).ok;
}
