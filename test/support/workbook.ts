import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The bytes of an .xlsx file, from each sheet's name and rows. */
export function workbook(sheets: Record<string, string[][]>) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const cell = (text, column, row) =>
    `<c r="${String.fromCharCode(65 + column)}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, at) => `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at)).join('')}</row>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each(
      (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
    )}</Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${at}.xml`] = `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
