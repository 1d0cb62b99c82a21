import type { FastifyInstance, FastifyReply } from 'fastify';
import * as v from 'valibot';
import { TokenSchema } from '../../protocol/messages.ts';
import { ANSWERS_PATH, REPORT_PATH } from '../../protocol/records.ts';
import { refuse } from '../../protocol/refusals.ts';
import { answersIn, reportOn, spansOf } from '../records.ts';
import { type ClassRoom, isClass } from '../room/room.ts';
import type { Services } from '../services.ts';

const count = v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number)));
const QuerySchema = v.object({
  lesson: count,
  after: count,
  choices: v.optional(v.picklist(['mark', 'skip']), 'mark'),
});
type Query = v.InferOutput<typeof QuerySchema>;

const MOST_AT_ONCE_FOR_A_CLASS = 4;

/** The report and the answers. The secret comes in a header, since addresses end up in logs and histories. */
export function addClassRoutes(app: FastifyInstance, { store, rooms }: Services): void {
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
      const { lesson } = query.output;
      if (lesson !== undefined && spansOf(room, lesson).length === 0) return reply.code(404).send(refuse('not-found'));
      if (underWay.filter((code) => code === room.code).length >= MOST_AT_ONCE_FOR_A_CLASS) {
        return reply.code(429).send(refuse('too-fast'));
      }
      underWay.push(room.code);
      return answer(room, query.output, reply).finally(() => underWay.splice(underWay.indexOf(room.code), 1));
    });
  }

  route(REPORT_PATH, (room, { lesson, choices }, reply) => {
    const wanted = new AbortController();
    reply.raw.once('close', () => wanted.abort());
    return reportOn(store, room, spansOf(room, lesson), choices, wanted.signal);
  });
  route(ANSWERS_PATH, (room, { lesson, after = 0 }) => answersIn(store, room.code, spansOf(room, lesson), after));
}
