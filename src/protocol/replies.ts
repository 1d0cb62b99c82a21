import * as v from 'valibot';
import { KnowledgeSchema } from '../learning/report.ts';
import type { MessageName } from './messages.ts';
import { NewsSchema, RoomSnapshotSchema } from './news.ts';
import type { Refused } from './refusals.ts';
import { ClassSummarySchema, PreviewSchema } from './views.ts';

const accepted = <Entries extends v.ObjectEntries>(entries: Entries) => v.object({ ok: v.literal(true), ...entries });
const withCode = accepted({ code: v.string() });
const plain = accepted({});

/** The reply to each message that is accepted. */
export const REPLIES = {
  'open-table': withCode,
  'open-class': withCode,
  'peek-class': accepted({ summary: ClassSummarySchema }),
  peek: accepted({ preview: PreviewSchema }),
  join: withCode,
  'sign-in': withCode,
  enter: accepted({ snapshot: RoomSnapshotSchema }),
  /** The mover's own news of the move comes in the reply, which saves a packet. A repeat has none. */
  move: accepted({ news: v.optional(NewsSchema) }),
  'hand-move': plain,
  act: plain,
  teach: plain,
  work: plain,

  knowledge: accepted({ knowledge: KnowledgeSchema }),
  cheer: plain,
} satisfies Record<MessageName, v.GenericSchema>;

export type ReplyTo<Name extends MessageName> = v.InferOutput<(typeof REPLIES)[Name]> | Refused;
