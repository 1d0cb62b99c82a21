import type { FastifyInstance, FastifyReply } from 'fastify';
import * as v from 'valibot';
import { TokenSchema } from '../../protocol/messages.ts';
import { ANSWERS_PATH, MarkingSchema, REPORT_PATH } from '../../protocol/records.ts';
import { refuse } from '../../protocol/refusals.ts';
import { answersIn, creditVersion, reportOn } from '../records.ts';
import { type ClassRoom, isClass } from '../room/room.ts';
import type { Services } from '../services.ts';

const count = v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number)));
const QuerySchema = v.object({
  lesson: count,
  after: count,
  until: count,
  credit: v.optional(v.string()),
  choices: v.optional(MarkingSchema, 'mark'),
});
type Query = v.InferOutput<typeof QuerySchema>;

const MOST_AT_ONCE_FOR_A_CLASS = 4;

/** The report and the answers. The secret comes in a header, since addresses end up in logs and histories. */
export function addClassRoutes(app: FastifyInstance, services: Services): void {
  const { store, rooms } = services;
  const underWay: string[] = [];

  function route(path: string, answer: (room: ClassRoom, query: Query, reply: FastifyReply) => Promise<unknown>): void {
    app.get(`/${path}`, async (request, reply) => {
      reply.header('cache-control', 'no-store');
      const secret = /^Bearer (.*)$/i.exec(request.headers.authorization ?? '')?.[1];
      const room = v.is(TokenSchema, secret) ? (await rooms.classOf(secret))?.queue.room() : undefined;
      if (!room || !isClass(room))
        return reply.code(401).header('www-authenticate', 'Bearer').send(refuse('not-found'));

      const query = v.safeParse(QuerySchema, request.query);
      if (!query.success) return reply.code(400).send(refuse('bad-message'));
      const { lesson, credit } = query.output;
      if (lesson !== undefined && !room.roster.lessons.some(({ number }) => number === lesson)) {
        return reply.code(404).send(refuse('not-found'));
      }
      if (credit && credit !== creditVersion(room)) return reply.code(409).send(refuse('out-of-date'));
      if (underWay.filter((code) => code === room.code).length >= MOST_AT_ONCE_FOR_A_CLASS) {
        return reply.code(429).send(refuse('too-fast'));
      }
      underWay.push(room.code);
      return answer(room, query.output, reply).finally(() => underWay.splice(underWay.indexOf(room.code), 1));
    });
  }

  route(REPORT_PATH, (room, query, reply) => {
    const wanted = new AbortController();
    reply.raw.once('close', () => wanted.abort());
    return reportOn(services, room, query, wanted.signal);
  });
  route(ANSWERS_PATH, (room, query) => answersIn(store, room, query));
}
