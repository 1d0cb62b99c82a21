import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { IdSchema } from '../../arithmetic/fields.ts';
import type { ClassChange, Receipt } from '../../classroom/class.ts';
import { ClassChangeSchema } from '../../classroom/class.ts';
import { CARRY_PATH } from '../../classroom/moving.ts';
import { TokenSchema } from '../../protocol/messages.ts';
import {
  ANSWERS_PATH,
  CHANGES_PATH,
  COURSE_PATH,
  MAX_CHANGE_BYTES,
  REPORT_PATH,
  SOURCES_PATH,
} from '../../protocol/records.ts';
import type { Reason } from '../../protocol/refusals.ts';
import { refuse } from '../../protocol/refusals.ts';
import { changeRecord } from '../classes/changes.ts';
import type { ClassRoom } from '../classes/class-room.ts';
import { asClass, bridgePlanks, inClass } from '../classes/class-room.ts';
import { erasePupil } from '../classes/erase.ts';
import { copyOfChild } from '../classes/moving.ts';
import { answersIn, reportOn, sourcesIn } from '../classes/report.ts';
import type { LiveRoom } from '../live/rooms.ts';
import type { Services } from '../services.ts';

const count = v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number)));
const QuerySchema = v.object({
  lesson: count,
  week: count,
  after: count,
  until: count,
  credit: v.optional(v.string()),
  child: v.optional(IdSchema),
});
type Query = v.InferOutput<typeof QuerySchema>;

const MOST_AT_ONCE_FOR_A_CLASS = 4;

const STATUS: Partial<Record<Reason, number>> = {
  'bad-message': 400,
  'cannot-save': 503,
  'not-erased': 503,
  'server-error': 500,
};

/** A class's record, for its teacher. The secret comes in a header, since addresses end up in logs and histories. */
export function addClassRoutes(app: FastifyInstance, services: Services): void {
  const { store, rooms } = services;
  const opened = new WeakMap<FastifyRequest, LiveRoom>();
  const underWay: string[] = [];

  const unknown = (reply: FastifyReply) =>
    reply.code(401).header('www-authenticate', 'Bearer').send(refuse('not-found'));

  /** Before the body is read, so that only a teacher can send a large one. */
  async function onRequest(request: FastifyRequest, reply: FastifyReply) {
    reply.header('cache-control', 'no-store');
    const secret = /^Bearer (.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    const live = v.is(TokenSchema, secret) ? await rooms.classOf(secret) : undefined;
    return live ? void opened.set(request, live) : unknown(reply);
  }

  function get(path: string, answer: (room: ClassRoom, query: Query, reply: FastifyReply) => Promise<unknown>): void {
    app.get(`/${path}`, { onRequest }, async (request, reply) => {
      const room = asClass(opened.get(request)?.queue.room());
      if (!room) return unknown(reply);
      const query = v.safeParse(QuerySchema, request.query);
      if (!query.success) return reply.code(400).send(refuse('bad-message'));
      const { lesson, credit } = query.output;
      if (lesson !== undefined && !room.roster.lessons.some(({ number }) => number === lesson)) {
        return reply.code(404).send(refuse('not-found'));
      }
      if (credit && credit !== `${room.roster.recordVersion}`) return reply.code(409).send(refuse('out-of-date'));
      if (path === SOURCES_PATH) return answer(room, query.output, reply);
      if (underWay.filter((code) => code === room.code).length >= MOST_AT_ONCE_FOR_A_CLASS) {
        return reply.code(429).send(refuse('too-fast'));
      }
      underWay.push(room.code);
      return answer(room, query.output, reply).finally(() => underWay.splice(underWay.indexOf(room.code), 1));
    });
  }

  get(REPORT_PATH, (room, query, reply) => {
    const wanted = new AbortController();
    reply.raw.once('close', () => wanted.abort());
    return reportOn(store, room, query, wanted.signal);
  });
  get(ANSWERS_PATH, (room, query) => answersIn(store, room, query));
  get(SOURCES_PATH, (room, { child }) => sourcesIn(store, room, child));
  get(COURSE_PATH, async (room) => ({ course: room.roster.course, planks: bridgePlanks(room) }));
  get(CARRY_PATH, (room, { child }) => copyOfChild(store, room, child));

  app.post(`/${CHANGES_PATH}`, { onRequest, bodyLimit: MAX_CHANGE_BYTES }, async (request, reply) => {
    const live = opened.get(request);
    const change = v.safeParse(ClassChangeSchema, request.body, { abortEarly: true });
    const outcome = live && change.success ? await makeChange(services, live, change.output) : 'bad-message';
    return typeof outcome === 'string'
      ? reply.code(STATUS[outcome] ?? 409).send(refuse(outcome))
      : { ok: true, ...outcome };
  });
}

async function makeChange(services: Services, live: LiveRoom, change: ClassChange): Promise<Receipt | Reason> {
  let receipt: Receipt = { arrivals: [] };
  if (change.type === 'erase') return (await erasePupil(services, live, change.child)) ?? receipt;
  const refusal = await live.queue.run(
    inClass((room, context) =>
      changeRecord(room, change, context, (given) => {
        receipt = given;
      }),
    ),
  );
  return refusal ?? receipt;
}
