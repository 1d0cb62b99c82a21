import * as v from 'valibot';
import { type Attempt, firstAttempts } from '../../../arithmetic/attempt.ts';
import { factKey, PRODUCTS, readFact } from '../../../arithmetic/facts.ts';
import {
  ADDING,
  countFirstAttempt,
  mergeProgress,
  OWED_AFTER_A_MISS,
  type Progress,
} from '../../../arithmetic/progress.ts';
import { ANIMALS, cleanName, MAX_NAME_LENGTH, toldApart } from '../../../table/players.ts';
import { IdSchema, TimeSchema, text, wholeNumber } from '../../../table/schemas.ts';

const SourceSchema = v.pipe(v.string(), v.regex(/^[\da-f]{8,32}$/));
const TallySchema = v.pipe(
  v.strictTuple([wholeNumber(1e9), wholeNumber(1e9)]),
  v.check(([right, tried]) => right <= tried),
);
const FactSchema = v.pipe(
  v.string(),
  v.check((key) => {
    const fact = readFact(key);
    return fact !== undefined && factKey(fact) === key;
  }),
);

export const ChildSchema = v.object({
  id: IdSchema,
  animal: v.picklist(ANIMALS),
  name: v.optional(v.pipe(v.string(), v.transform(cleanName), text(MAX_NAME_LENGTH))),
  tallies: v.record(SourceSchema, v.record(v.picklist([ADDING, ...PRODUCTS.map(factKey)]), TallySchema)),
  standings: v.record(FactSchema, v.strictTuple([wholeNumber(OWED_AFTER_A_MISS), TimeSchema])),
});
/** A child and their progress, as a file carries them. */
export type Child = v.InferOutput<typeof ChildSchema>;

const KeptChildSchema = v.object({
  ...ChildSchema.entries,
  number: v.optional(wholeNumber(9999)),
  /** Where this device counts for them. It never leaves the device, so no other can count there. */
  source: SourceSchema,
});
export type KeptChild = v.InferOutput<typeof KeptChildSchema>;

export const RegisterSchema = v.object({
  children: v.array(KeptChildSchema),
  /** The latest attempts to be claimed, oldest first. */
  claimed: v.array(v.strictTuple([IdSchema, TimeSchema])),
  /** When the last attempt to drop off that list was made. None so old can be claimed, so none counts twice. */
  closedAt: TimeSchema,
});
/** Everyone's progress on one device. */
export type Register = v.InferOutput<typeof RegisterSchema>;

export const EMPTY_REGISTER: Register = { children: [], claimed: [], closedAt: 0 };
const CLAIMS_KEPT = 600;

/** The first attempts that nobody on this device has been credited with. */
export function unclaimed({ claimed, closedAt }: Register, attempts: readonly Attempt[]): Attempt[] {
  const ids = new Set(claimed.map(([id]) => id));
  return firstAttempts(attempts).filter(({ id, at }) => at > closedAt && !ids.has(id));
}

/** Credits a child with whichever of a game's attempts are still unclaimed. */
export function claim(register: Register, childId: string, attempts: readonly Attempt[]): Register {
  if (!register.children.some(({ id }) => id === childId)) return register;
  const fresh = unclaimed(register, attempts);
  const claimed = [...register.claimed, ...fresh.map(({ id, at }): [string, number] => [id, at])];
  const dropped = claimed.sort((a, b) => a[1] - b[1]).splice(0, claimed.length - CLAIMS_KEPT);
  return { ...credit(register, childId, fresh), claimed, closedAt: dropped.at(-1)?.[1] ?? register.closedAt };
}

/** Counts first attempts that cannot be offered again. */
export function credit(register: Register, childId: string, firsts: readonly Attempt[]): Register {
  const counted = (child: KeptChild) => ({
    ...child,
    ...firsts.reduce<Progress>((so, first) => countFirstAttempt(so, child.source, first), child),
  });
  return { ...register, children: register.children.map((child) => (child.id === childId ? counted(child) : child)) };
}

/** Adds a child, or merges them into the record of them that is here. `source` must be new. */
export function admit(register: Register, child: Child, source: string): Register {
  // Two records that were joined on some device share a source, and so stay one child everywhere.
  const [known, ...twins] = register.children.filter(
    ({ id, tallies }) => id === child.id || Object.keys(tallies).some((shared) => shared in child.tallies),
  );
  if (known) return absorb(register, known, [child, ...twins]);
  return { ...register, children: [...register.children, toldApart({ ...child, source }, register.children)] };
}

/** Makes one child of two records. */
export function join(register: Register, keptId: string, otherId: string): Register {
  const [kept, other] = [keptId, otherId].map((wanted) => register.children.find(({ id }) => id === wanted));
  return kept && other ? absorb(register, kept, [other]) : register;
}

export function remove(register: Register, childId: string): Register {
  return { ...register, children: register.children.filter(({ id }) => id !== childId) };
}

/** The others who go by this child's name, and so might be the same child. */
export function namesakes({ children }: Register, child: Child): KeptChild[] {
  const goesBy = ({ name, animal }: Child) => (name || animal).toLowerCase();
  return children.filter((other) => other.id !== child.id && goesBy(other) === goesBy(child));
}

function absorb(register: Register, kept: KeptChild, others: readonly Child[]): Register {
  const rest = register.children.filter((child) => !others.includes(child) || child === kept);
  const merged = { ...kept, ...others.reduce<Progress>(mergeProgress, kept) };
  const renumbered = rest.length < register.children.length ? toldApart(merged, rest) : merged;
  return { ...register, children: rest.map((child) => (child === kept ? renumbered : child)) };
}
