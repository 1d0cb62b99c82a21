import { base64 } from '@scure/base';
import * as v from 'valibot';
import { parseRow, type Row, type Transaction, writes } from './database.ts';
import { storageTrouble, stored } from './storage.ts';
import { thisTab } from './this-tab.ts';

// Rows that only this tab holds, read and written as the database's are. So that they outlive a reload, a copy is kept
// in the tab's storage. The next local file in the tab could read that, so it is encrypted with a key that it cannot.

/** A browser gives a tab five million characters, and four of them carry three bytes. */
const MOST_COPIED_BYTES = 3_000_000;
const [KEY_BYTES, NONCE_BYTES] = [32, 12];

type Rows = Map<string, Row>;

const copy = stored('tab-rows', { schema: v.object({ nonce: v.string(), text: v.string() }) });
let latest: Promise<Rows> | undefined;

export async function read<Result>(work: (rows: Transaction) => Promise<Result>): Promise<Result> {
  latest ??= restore();
  return work(transactionOn(await latest));
}

/** Makes all of `work`'s changes or none, one write at a time. */
export async function write<Result>(work: (rows: Transaction) => Result | Promise<Result>): Promise<Result> {
  const before = latest ?? restore();
  const done = before.then(async (rows) => {
    const after = new Map(rows);
    const result = await work(transactionOn(after));
    await keepCopy(after);
    return { after, result };
  });
  latest = done.then(
    ({ after }) => after,
    () => before,
  );
  const { result } = await done;
  writes.value++;
  return result;
}

/** It sorts as the database's key does. */
const keyOf = (...parts: string[]) => parts.map((part) => `${part}\0`).join('');

function transactionOn(rows: Rows): Transaction {
  const under = (start: string) => [...rows.keys()].filter((key) => key.startsWith(start)).sort();
  return {
    all: async (from, group) =>
      under(group === undefined ? keyOf(from.name) : keyOf(from.name, group)).flatMap((key) =>
        parseRow(from, rows.get(key)),
      ),
    get: async (from, group, id) => parseRow(from, rows.get(keyOf(from.name, group, id)))[0],
    put: ({ name, version }, group, id, data) => void rows.set(keyOf(name, group, id), { version, data }),
    delete({ name }, group, id) {
      for (const key of id === undefined ? under(keyOf(name, group)) : [keyOf(name, group, id)]) rows.delete(key);
    },
  };
}

function secretKey(): Promise<CryptoKey> {
  const { key = crypto.getRandomValues(new Uint8Array(KEY_BYTES)) } = thisTab.value;
  thisTab.value = { ...thisTab.value, key };
  return crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

/** With no room for a copy there is none, since an older one would bring back an older class. */
async function keepCopy(rows: Rows): Promise<void> {
  const bytes = new TextEncoder().encode(JSON.stringify([...rows]));
  if (rows.size === 0 || bytes.length > MOST_COPIED_BYTES) return void copy.write(undefined);
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const encrypted = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await secretKey(), bytes);
  const trouble = storageTrouble.peek();
  copy.write(undefined);
  copy.write({ nonce: base64.encode(iv), text: base64.encode(new Uint8Array(encrypted)) });
  // The rows are still here, and the page asks before it is left.
  storageTrouble.value = trouble;
}

async function restore(): Promise<Rows> {
  const found = copy.read();
  if (!found || !thisTab.value.key) return new Map();
  const bytesOf = (text: string) => new Uint8Array(base64.decode(text));
  try {
    const iv = bytesOf(found.nonce);
    const bytes = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await secretKey(), bytesOf(found.text));
    return new Map(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    // It is the copy of another visit in this tab, with another key.
    return new Map();
  }
}
