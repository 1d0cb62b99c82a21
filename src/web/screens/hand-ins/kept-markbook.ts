import * as v from 'valibot';
import {
  EMPTY_MARKBOOK,
  type KeptMarkbook,
  KeptMarkbookSchema,
  keptFrom,
  type Markbook,
  markbookFrom,
} from '../../../classroom/homework/markbook.ts';
import { askToKeepStorage } from '../../platform/persistence.ts';
import { stored } from '../../platform/storage.ts';

/** A year's hand-ins take a moment to unpack, so that is done once. */
const unpacked = new WeakMap<KeptMarkbook, Markbook>();

const kept = stored('hand-ins', {
  schema: v.pipe(
    KeptMarkbookSchema,
    v.transform((data) => {
      unpacked.set(data, markbookFrom(data));
      return data;
    }),
  ),
});

const bookOf = (data: KeptMarkbook | undefined) => (data && unpacked.get(data)) ?? EMPTY_MARKBOOK;

export const markbook = (): Markbook => bookOf(kept.current.value);

/** Each link that a teacher opens may have a tab of its own, so the change is made to what is stored now. */
export function changeMarkbook(change: (before: Markbook) => Markbook): void {
  const before = bookOf(kept.read());
  const after = change(before);
  if (after === before) return;
  const data = keptFrom(after);
  unpacked.set(data, after);
  kept.write(after.children.length > 0 ? data : undefined);
  askToKeepStorage();
}
