import * as v from 'valibot';
import { findHandIns } from './hand-in.ts';
import {
  type Arrival,
  joined,
  KeptMarkbookSchema,
  keptFrom,
  type Markbook,
  markbookFrom,
  withHandIn,
} from './markbook.ts';
import { type LinkRefusal, MAX_PASTE_LENGTH } from './payload.ts';

const NAME = 'one-hundred-hand-ins';
const VERSION = 1;

const HeadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(NAME), version: v.pipe(v.number(), v.integer()) }),
);

export function writeMarkbookFile(book: Markbook): string {
  return `${JSON.stringify({ format: NAME, version: VERSION, ...keptFrom(book) })}\n`;
}

export interface Intake {
  book: Markbook;
  arrivals: Arrival[];
  refused: LinkRefusal[];
  /** Why nothing at all was taken. */
  fault?: 'too-big' | 'no-links' | 'not-text' | 'file-damaged' | 'file-newer';
}

/** Takes in whatever a teacher has pasted or opened: links among other text, or a saved markbook. */
export function takeIn(before: Markbook, text: string): Intake {
  const nothing = (fault: Intake['fault']) => ({ book: before, arrivals: [], refused: [], fault });
  if (text.length > MAX_PASTE_LENGTH) return nothing('too-big');

  // A file's text may come inside a message.
  const file = v.safeParse(HeadSchema, text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (file.success) {
    if (file.output.version > VERSION) return nothing('file-newer');
    try {
      return { ...joined(before, markbookFrom(v.parse(KeptMarkbookSchema, file.output))), refused: [] };
    } catch {
      return nothing('file-damaged');
    }
  }

  const { handIns, refused } = findHandIns(text);
  if (handIns.length + refused.length === 0) {
    if (text.includes('\0')) return nothing('not-text');
    return nothing(text.includes(`"${NAME}"`) ? 'file-damaged' : 'no-links');
  }
  let book = before;
  const arrivals = handIns.map((handIn) => {
    const added = withHandIn(book, handIn);
    book = added.book;
    return added.arrival;
  });
  return { book, arrivals, refused };
}
