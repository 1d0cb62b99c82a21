import { cleanName, MAX_NAME_LENGTH } from '../table/players.ts';
import { withInitials } from './initials.ts';
import { type NameOrder, orderOf, type ReadRow, readRows } from './name-list.ts';
import { type Column, LIST_LIMITS, type NameTable } from './name-table.ts';
import { spellingOf } from './names.ts';

/** What the teacher has said, which always beats what was read. */
export interface ListChoices {
  column?: Column;
  order?: NameOrder;
  /** By `ListRow.key`. */
  rows?: Record<string, { isKept?: boolean; name?: string }>;
}

export interface ListRow extends ReadRow {
  /** Stays the same when other rows are typed or taken out. */
  key: string;
  name: string;
  leftOut: ReadRow['reason'] | 'unticked';
  /** Why a kept row cannot be saved as it is. */
  fault?: 'unreadable' | 'empty' | 'too-long' | 'twice' | undefined;
}

interface Preview extends Omit<ListChoices, 'rows'> {
  rows: ListRow[];
  fault?: NameTable['fault'] | 'which-column';
}

/** What saving a list would do with each of its rows. */
export function previewList(table: NameTable, choices: ListChoices = {}): Preview {
  const column = choices.column ?? table.column;
  if (column === undefined) return { rows: [], fault: table.fault ?? 'which-column' };
  const order = choices.order ?? orderOf(table, column);
  const times = new Map<string, number>();
  const rows = readRows(table, column, order).map((row): ListRow => {
    times.set(row.text, (times.get(row.text) ?? 0) + 1);
    const key = `${times.get(row.text)} ${row.text}`;
    const isKept = choices.rows?.[key]?.isKept ?? !row.reason;
    return { ...row, key, name: '', leftOut: isKept ? undefined : (row.reason ?? 'unticked') };
  });
  if (table.fault || rows.length > LIST_LIMITS.rows) return { rows: [], column, fault: table.fault ?? 'too-big' };

  const kept = rows.filter(({ leftOut }) => !leftOut);
  const names = withInitials(kept);
  const taken = new Set<string>();
  for (const [index, row] of kept.entries()) {
    row.name = choices.rows?.[row.key]?.name ?? names[index] ?? '';
    row.fault = faultOf(row.name, taken);
    taken.add(spellingOf(cleanName(row.name)));
  }
  return { rows, column, order };
}

function faultOf(name: string, taken: Set<string>): ListRow['fault'] {
  // A spreadsheet writes "?" for a letter that its encoding lacks.
  if (/[\ufffd?]/.test(name)) return 'unreadable';
  if (!cleanName(name)) return 'empty';
  if (name.trim().length > MAX_NAME_LENGTH) return 'too-long';
  return taken.has(spellingOf(cleanName(name))) ? 'twice' : undefined;
}
