import * as v from 'valibot';
import { stored } from './storage.ts';

const PreferencesSchema = v.object({
  /** Without one, the browser's language is used. */
  language: v.optional(v.string()),
  sound: v.optional(v.boolean()),
  readAloud: v.optional(v.boolean()),
});
type Preferences = v.InferOutput<typeof PreferencesSchema>;

const kept = stored('preferences', { schema: PreferencesSchema });

export function preferences(): Preferences {
  return kept.current.value ?? {};
}

export function prefer(changes: Preferences): void {
  kept.write({ ...kept.read(), ...changes });
}
