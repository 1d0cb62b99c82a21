import * as v from 'valibot';
import type { MessageName } from '../../../protocol/messages.ts';
import { type News, NewsSchema } from '../../../protocol/news.ts';
import { type Reason, refuse } from '../../../protocol/refusals.ts';
import { REPLIES, type ReplyTo } from '../../../protocol/replies.ts';

// Skipping any of these would leave the snapshot wrong. Anything else can be done without.
const SkippableSchema = v.object({
  n: v.number(),
  type: v.pipe(v.string(), v.notValues(['events', 'view', 'overview'])),
});

/** News from a later server that this page has no use for. It still takes its number. */
export interface Skipped {
  type: 'skipped';
  n: number;
}

/** `undefined` for what can be neither read nor safely skipped. */
export function readNews(sent: unknown): News | Skipped | undefined {
  const news = v.safeParse(NewsSchema, sent);
  if (news.success) return news.output;
  return v.is(SkippableSchema, sent) ? { type: 'skipped', n: sent.n } : undefined;
}

const RefusedSchema = v.object({ ok: v.literal(false), reason: v.string() });

/** A refusal's reason may be a later server's. A reply that cannot be read is refused as `unknown-protocol`. */
export function readReply<Name extends MessageName>(name: Name, sent: unknown): ReplyTo<Name> {
  if (v.is(RefusedSchema, sent)) return refuse(sent.reason as Reason);
  const reply = v.safeParse(REPLIES[name], sent);
  return reply.success ? reply.output : refuse('unknown-protocol');
}
