import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { readTable } from './name-table.ts';

const MAX_UNPACKED_BYTES = 20e6;

/** Each sheet of an .xlsx file that holds anything, as it would be pasted. Those with a heading of names come first. */
export async function readWorkbook(bytes: ArrayBuffer) {
  try {
    let unpacked = 0;
    const parts = unzipSync(new Uint8Array(bytes), {
      filter: ({ originalSize }) => {
        unpacked += originalSize;
        return unpacked <= MAX_UNPACKED_BYTES;
      },
    });
    if (unpacked > MAX_UNPACKED_BYTES) return 'too-big';
    // The library would unpack a large sheet in a worker made from a blob, which the server's policy forbids.
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, text: Papa.unparse(data, { delimiter: '\t', newline: '\n' }) }))
      .filter(({ text }) => text.trim())
      .map((sheet) => ({ sheet, rank: Number(readTable(sheet.text).top < 0) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ sheet }) => sheet);
  } catch {
    return 'not-workbook';
  }
}
