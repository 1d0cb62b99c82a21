import * as v from 'valibot';
import type { MessageName } from '../../../protocol/messages.ts';
import { type News, NewsSchema } from '../../../protocol/news.ts';
import { refuse, SERVER_REFUSALS } from '../../../protocol/refusals.ts';
import { REPLIES, type ReplyTo } from '../../../protocol/replies.ts';
import { REFUSALS } from '../../../table/commands.ts';

export function readNews(sent: unknown): News | undefined {
  const news = v.safeParse(NewsSchema, sent);
  return news.success ? news.output : undefined;
}

const RefusedSchema = v.object({ ok: v.literal(false), reason: v.picklist([...REFUSALS, ...SERVER_REFUSALS]) });

/** The server is of this page's release, so a reply that cannot be read is its error. */
export function readReply<Name extends MessageName>(name: Name, sent: unknown): ReplyTo<Name> {
  if (v.is(RefusedSchema, sent)) return refuse(sent.reason);
  const reply = v.safeParse(REPLIES[name], sent);
  return reply.success ? reply.output : refuse('server-error');
}
