import * as v from 'valibot';
import { type Child, ChildSchema } from './register.ts';

const FORMAT = 'one-hundred-progress';
const VERSION = 1;
/** More than a browser lets one site store, so any file that was saved can be loaded. */
export const MAX_FILE_BYTES = 20_000_000;

type FileFault = 'too-big' | 'empty' | 'not-progress' | 'newer' | 'cut-short' | 'damaged';
export type FileReading = { ok: true; children: Child[] } | { ok: false; fault: FileFault };

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const FileSchema = v.object({ version: v.literal(VERSION), children: v.array(ChildSchema), check: v.string() });

export function writeProgressFile(kept: readonly Child[]): string {
  // Parsing leaves behind what belongs to this device alone.
  const children = v.parse(v.array(ChildSchema), kept);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, children, check: checkOf(children) })}\n`;
}

/** All of a file's children, or none and the reason. */
export function readProgressFile(bytes: Uint8Array): FileReading {
  const refused = (fault: FileFault) => ({ ok: false, fault }) as const;
  const text = decode(bytes).trim();
  if (text === '') return refused('empty');

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (!text.includes(FORMAT)) return refused('not-progress');
    return refused(text.startsWith('{') && !text.includes('"check"') ? 'cut-short' : 'damaged');
  }
  if (!v.is(HeadSchema, json)) return refused('not-progress');
  if (typeof json.version === 'number' && json.version > VERSION) return refused('newer');
  const { success, output } = v.safeParse(FileSchema, json, { abortEarly: true });
  // Merging keeps the larger count, so one changed digit would otherwise stay for ever.
  if (!success || output.check !== checkOf(output.children)) return refused('damaged');
  return { ok: true, children: output.children };
}

/** A text editor may have saved the file again as UTF-16 or in the Windows code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The CRC-32 of the children as JSON with sorted keys, so that only a change of content alters it. */
function checkOf(children: readonly Child[]): string {
  const sorted = (_key: string, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  let crc = ~0;
  for (const byte of new TextEncoder().encode(JSON.stringify(children, sorted))) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}
