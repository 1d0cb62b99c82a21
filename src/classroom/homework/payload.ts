import { base32nopad } from '@scure/base';
import crc32 from 'crc/calculators/crc32';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { cleanName } from '../../table/players.ts';

// What a homework link or a hand-in link carries. Its bytes are laid out the same in every version:
// length, CRC-32 of the rest, version, the label's length, the label, deflated JSON, zeros.
// They are written in base 32, which has no sign that a chat app takes for markup, and survives a change of case.

const [CHECK, VERSION, LABEL_LENGTH, LABEL] = [1, 5, 6, 7];
/** Five bytes are eight characters. The length counts these groups. */
const [GROUP_BYTES, GROUP_LENGTH] = [5, 8];
const MOST_GROUPS = 255;

/** Ten times the longest homework's JSON. */
export const MAX_UNPACKED_BYTES = 65_536;
/** In characters: some thousands of links, or a class's emails with all their headers. */
export const MAX_PASTE_LENGTH = 5_000_000;

export interface Contents<Data> {
  /** Whose or what it is. It comes first and is not compressed, so that a damaged link can still be named. */
  label: string;
  data: Data;
}

export interface PayloadRefusal {
  fault: 'damaged' | 'newer';
  /** As much as could be read. */
  label: string;
}

/** Why a link brought no work. The homework's own link holds none, nor does the address of a child's page of it. */
export type LinkRefusal = PayloadRefusal | { fault: 'homework-link' | 'address-bar'; label: '' };

export type Unpacked<Data> = ({ ok: true; payload: string } & Contents<Data>) | ({ ok: false } & PayloadRefusal);

/** It can be read back only if it has at most 2,040 characters. */
export function pack(version: number, { label, data }: Contents<unknown>): string {
  const name = new TextEncoder().encode(label);
  const body = deflateSync(new TextEncoder().encode(JSON.stringify(data)), { level: 9 });
  const groups = Math.ceil((LABEL + name.length + body.length) / GROUP_BYTES);
  const bytes = new Uint8Array(groups * GROUP_BYTES);
  bytes.set([groups]);
  bytes.set([version, name.length, ...name], VERSION);
  bytes.set(body, LABEL + name.length);
  new DataView(bytes.buffer).setInt32(CHECK, crc32(bytes.subarray(VERSION)));
  return base32nopad.encode(bytes).toLowerCase();
}

/** `found` may run on into other words, since a payload says how long it is. */
export function unpack<Data>(found: string, version: number, schema: v.GenericSchema<unknown, Data>): Unpacked<Data> {
  const [letters = ''] = /^[a-z2-7]*/.exec(found.slice(0, MOST_GROUPS * GROUP_LENGTH)) ?? [];
  const all = base32nopad.decode(letters.slice(0, letters.length - (letters.length % GROUP_LENGTH)).toUpperCase());
  const [groups = 0] = all;
  const body = LABEL + (all[LABEL_LENGTH] ?? 0);
  const label = new TextDecoder().decode(all.subarray(LABEL, body));
  const refused = (fault: PayloadRefusal['fault']) =>
    ({ ok: false, fault, label: cleanName(label.replace(/\ufffd.*/s, '')) }) as const;

  const bytes = all.subarray(0, groups * GROUP_BYTES);
  if (bytes.length < groups * GROUP_BYTES || bytes.length <= body) return refused('damaged');
  if (new DataView(bytes.buffer).getInt32(CHECK) !== (crc32(bytes.subarray(VERSION)) | 0)) return refused('damaged');
  if ((bytes[VERSION] ?? 0) > version) return refused('newer');
  try {
    // What does not fit the buffer is cut off, and then is not JSON.
    const json = inflateSync(bytes.subarray(body), { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    const data = v.parse(schema, JSON.parse(new TextDecoder().decode(json)), { abortEarly: true });
    return { ok: true, label, data, payload: letters.slice(0, groups * GROUP_LENGTH) };
  } catch {
    return refused('damaged');
  }
}

/** A payload's first characters hold its length and checksum, and so tell it from any other. */
export const fingerprintOf = (found: string): string => found.slice(0, GROUP_LENGTH);
