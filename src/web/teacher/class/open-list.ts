import { readFile } from '../../platform/read-file.ts';

export const MAX_LIST_FILE_MB = 5;

/** A workbook's sheet as it would be pasted, or the whole of a text file. */
export interface Sheet {
  name: string;
  text: string;
}

export type FileFault = 'too-big' | 'unopened' | 'not-workbook' | 'empty-file';

export async function openList(file: File): Promise<Sheet[] | FileFault> {
  if (file.size > MAX_LIST_FILE_MB * 1e6) return 'too-big';
  if (/\.xls[xm]?$/i.test(file.name)) {
    return import('../../../learning/name-workbook.ts')
      .then(async ({ readWorkbook }) => readWorkbook(await file.arrayBuffer()))
      .catch(() => 'unopened' as const);
  }
  const text = await readFile(file);
  return text === undefined ? 'unopened' : [{ name: file.name, text }];
}
