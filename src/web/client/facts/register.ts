import * as v from 'valibot';
import { type Attempt, isRightFirstTime } from '../../../arithmetic/attempt.ts';
import { readFact } from '../../../arithmetic/facts.ts';
import { IdSchema, TimeSchema, wholeNumber } from '../../../arithmetic/fields.ts';
import { type Day, isAddition, learn, OUTCOMES, recallOf } from '../../../learning/knowledge.ts';
import type { Format } from '../../platform/migrations.ts';
import {
  ADDING,
  ChildSchema,
  ChildSchemaV1,
  childFromV1,
  DaySchema,
  FactSchema,
  SourceSchema,
  StarsSchema,
} from './child.ts';

const ON_THIS_DEVICE = {
  number: v.optional(wholeNumber(1e6)),
  /** Where this device counts for them. No other device counts there. */
  source: SourceSchema,
};
const KeptChildSchema = v.object({ ...ChildSchema.entries, ...ON_THIS_DEVICE });
export type KeptChild = v.InferOutput<typeof KeptChildSchema>;

/** One player's part in one game, puzzle or practice. It is held apart for a while, so that it can change hands. */
const ShareSchema = v.object({
  activity: v.string(),
  player: v.string(),
  /** The child who is credited with it. */
  owner: IdSchema,
  recalls: v.array(
    v.object({
      question: v.string(),
      fact: FactSchema,
      outcome: v.picklist(OUTCOMES),
      rightFirstTime: v.boolean(),
      day: DaySchema,
      at: TimeSchema,
    }),
  ),
  stars: StarsSchema,
});
type Share = v.InferOutput<typeof ShareSchema>;
/** `player` is the id that they play under: a child's own, or that of a seat at a table. */
export type ShareKey = Pick<Share, 'activity' | 'player'>;

const RegisterSchema = v.object({
  children: v.array(KeptChildSchema),
  /** Who played last. */
  current: v.optional(IdSchema),
  /** The one changed longest ago first. They are not yet counted in `children`. */
  shares: v.array(ShareSchema),
});
/** Everyone's progress on one device. */
export type Register = v.InferOutput<typeof RegisterSchema>;

const RegisterSchemaV1 = v.object({ children: v.array(v.object({ ...ChildSchemaV1.entries, ...ON_THIS_DEVICE })) });

export const REGISTER_FORMAT: Format<Register> = {
  version: 2,
  schema: RegisterSchema,
  migrations: {
    1(data) {
      const children = v.parse(RegisterSchemaV1, data).children.map(childFromV1);
      const lastSeen = ({ knowledge }: KeptChild) => Math.max(0, ...Object.values(knowledge).map(({ at }) => at));
      const [latest] = [...children].sort((a, b) => lastSeen(b) - lastSeen(a));
      return { children, current: latest?.id, shares: [] };
    },
  },
};

export const EMPTY_REGISTER: Register = { children: [], shares: [] };
const SHARES_HELD = 12;
/** Several times what a game brings. */
const RECALLS_HELD = 200;

export function shareOf({ shares }: Register, { activity, player }: ShareKey): Share | undefined {
  return shares.find((share) => share.activity === activity && share.player === player);
}

/** A child with everything that they are credited with. */
export function withShares(child: KeptChild, shares: readonly Share[]): KeptChild {
  const theirs = shares.filter(({ owner }) => owner === child.id);
  if (theirs.length === 0) return child;
  const recalls = theirs.flatMap((share) => share.recalls).sort((a, b) => a.at - b.at);
  const counts = { ...child.tallies[child.source] };
  for (const { fact, rightFirstTime } of recalls) {
    const key = isAddition(fact) ? ADDING : fact;
    const [right, tried] = counts[key] ?? [0, 0];
    counts[key] = [right + Number(rightFirstTime), tried + 1];
  }
  return {
    ...child,
    tallies: recalls.length > 0 ? { ...child.tallies, [child.source]: counts } : child.tallies,
    knowledge: learn(child.knowledge, recalls),
    stars: [...new Set([...child.stars, ...theirs.flatMap(({ stars }) => stars)])],
  };
}

/** Counts an attempt, if it is the first at its question. */
export function withAttempt(register: Register, part: ShareKey, attempt: Attempt, day: Day): Register {
  const { question } = attempt;
  const recall = { ...recallOf(attempt, day), question, rightFirstTime: isRightFirstTime(attempt) };
  const held = shareOf(register, part)?.recalls ?? [];
  if (!readFact(recall.fact) || held.some((earlier) => earlier.question === question)) return register;
  const roomy = held.length < RECALLS_HELD ? register : settle(register);
  return changeShare(roomy, part, ({ recalls }) => ({ recalls: [...recalls, recall] }));
}

export function withStars(register: Register, part: ShareKey, earned: readonly string[]): Register {
  return changeShare(register, part, ({ stars }) => ({ stars: [...new Set([...stars, ...earned])] }));
}

/** Credits a child with all of a part, so far and from now on. */
export function withOwner(register: Register, part: ShareKey, owner: string): Register {
  return changeShare(register, part, () => ({ owner }));
}

/** Counts what the shares hold for good, so that it can no longer change hands. */
export function settle(register: Register): Register {
  return {
    ...register,
    children: register.children.map((child) => withShares(child, register.shares)),
    shares: register.shares.map((share) => ({ ...share, recalls: [], stars: [] })),
  };
}

export function remove({ children, current, shares }: Register, id: string): Register {
  return {
    children: children.filter((child) => child.id !== id),
    current: current === id ? undefined : current,
    shares: shares.filter(({ owner }) => owner !== id),
  };
}

function changeShare(register: Register, part: ShareKey, change: (before: Share) => Partial<Share>): Register {
  const { activity, player } = part;
  const before = shareOf(register, part) ?? { activity, player, owner: player, recalls: [], stars: [] };
  const after = { ...before, ...change(before) };
  if (!register.children.some(({ id }) => id === after.owner)) return register;
  const shares = [...register.shares.filter((share) => share !== before), after];
  const oldest = shares.splice(0, shares.length - SHARES_HELD);
  return { ...register, children: register.children.map((child) => withShares(child, oldest)), shares };
}
