/** Gives nothing if the device cannot open the file, as when its memory stick has been pulled out. */
export async function readFile(file: File): Promise<string | undefined> {
  // Unlike `file.text()`, this follows a byte-order mark, so a file that an editor saved again as UTF-16 opens.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((done) => reader.addEventListener('loadend', done));
  return typeof reader.result === 'string' ? reader.result : undefined;
}
