import * as v from 'valibot';
import { IdSchema, TimeSchema } from '../../arithmetic/fields.ts';
import { stored } from '../platform/storage.ts';

const KeptClassSchema = v.object({ code: IdSchema, secret: IdSchema, keptAt: TimeSchema });
export type KeptClass = v.InferOutput<typeof KeptClassSchema>;

// The secret lives here and not in the address, which a projector shows to the whole room.
const classes = stored({ name: 'classes', version: 1, schema: v.array(KeptClassSchema) });

/** The classes that this device can teach, newest first. */
export function keptClasses(): KeptClass[] {
  return classes.current.value ?? [];
}

export function keepClass(code: string, secret: string): void {
  classes.write([{ code, secret, keptAt: Date.now() }, ...allBut(code)]);
}

export function forgetClass(code: string): void {
  const rest = allBut(code);
  classes.write(rest.length > 0 ? rest : undefined);
}

function allBut(code: string): KeptClass[] {
  return (classes.read() ?? []).filter((kept) => kept.code !== code);
}
