/** Saves text as a file in the device's downloads. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the file only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
