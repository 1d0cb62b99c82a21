import { NO_PROGRESS } from '../../../arithmetic/progress.ts';
import { cleanName } from '../../../table/players.ts';
import { newId } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { admit, type Child, EMPTY_REGISTER, type Register, RegisterSchema } from './register.ts';

const kept = stored({ name: 'facts', version: 1, schema: RegisterSchema });

export function register(): Register {
  return kept.current.value ?? EMPTY_REGISTER;
}

export function changeRegister(change: (before: Register) => Register): void {
  kept.write(change(kept.read() ?? EMPTY_REGISTER));
}

export function admitAll(children: readonly Child[]): void {
  changeRegister((before) => children.reduce((so, child) => admit(so, child, newId().slice(0, 16)), before));
}

/** Returns the new child's id. */
export function addChild({ animal, name }: Pick<Child, 'animal' | 'name'>): string {
  const id = newId();
  admitAll([{ id, animal, name: cleanName(name ?? '') || undefined, ...NO_PROGRESS }]);
  return id;
}
