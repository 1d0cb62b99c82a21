import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { IdSchema, TimeSchema } from '../../arithmetic/fields.ts';
import { findLinks } from '../../classroom/links.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { failedWrites, stored } from '../platform/storage.ts';

const KeptClassSchema = v.object({
  code: IdSchema,
  secret: IdSchema,
  keptAt: TimeSchema,
  name: v.optional(v.string()),
});
export type KeptClass = v.InferOutput<typeof KeptClassSchema>;

// The secret lives here and not in the address, which a projector shows to the whole room.
const classes = stored('classes', { schema: v.array(KeptClassSchema) });

/** The server's classes that this device can teach, newest first. */
export function keptClasses(): KeptClass[] {
  return classes.current.value ?? [];
}

/** While this is false, a new key lasts only as long as the page. */
export const keysAreStored = computed(() => !failedWrites.value.classes);

/** The codes of classes that the server says it has not got. Their secrets stay, since a backup may bring them back. */
export const lostClasses = signal<readonly string[]>([]);

export function keepClass(code: string, secret: string): void {
  classes.write([{ code, secret, keptAt: Date.now() }, ...allBut(code)]);
  askToKeepStorage();
}

/** The server has the class's name. This copy is for listing the class before the server has answered. */
export function noteClassName(code: string, name: string): void {
  const kept = classes.read() ?? [];
  if (kept.every((each) => each.code !== code || (each.name ?? '') === name)) return;
  classes.write(kept.map((each) => (each.code === code ? { ...each, name } : each)));
}

/** A secret in groups of four, to be copied from paper. */
export function writeKey(secret: string): string {
  return secret.replace(/(.{4})(?=.)/g, '$1 ');
}

/** The secret in a key as it was typed, or in a teacher's link. */
export function readKey(typed: string): string | undefined {
  const key = (findLinks(typed).find(({ screen }) => screen === 'teacher')?.parts[0] ?? typed)
    .toLowerCase()
    .replace(/[\W_]/g, '')
    .replace(/o/g, '0')
    .replace(/[il]/g, '1');
  return /^[\da-f]{32}$/.test(key) ? key : undefined;
}

export function forgetClass(code: string): void {
  const rest = allBut(code);
  classes.write(rest.length > 0 ? rest : undefined);
}

function allBut(code: string): KeptClass[] {
  return (classes.read() ?? []).filter((kept) => kept.code !== code);
}
