import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/protocol/messages.ts';
import { readNews, readReply } from '../../src/web/client/socket/parse.ts';

const withFields = (fields) => fc.tuple(fc.object(), fc.record(fields)).map(([noise, own]) => ({ ...noise, ...own }));
const anything = fc.jsonValue({ maxDepth: 2 });

test('news is read, skipped or rejected, whatever is sent', () => {
  const type = fc.constantFrom('events', 'view', 'cheer', 'beat', 'later');
  const newsLike = withFields({ type, n: fc.nat(), events: anything, view: anything, now: anything });
  fc.assert(
    fc.property(fc.oneof(anything, newsLike), (sent) => {
      const news = readNews(sent);
      if (news === undefined) return;
      expect(news.n).toBe(sent.n);
      expect(news.type).toBe(sent.type === 'events' || typeof news.now === 'number' ? sent.type : 'skipped');
    }),
  );
});

test('damaged news of the game or the room is never skipped', () => {
  expect(readNews({ n: 1, type: 'events', events: [{ type: 'juggled' }] })).toBeUndefined();
  expect(readNews({ n: 1, type: 'view', view: { role: 'juggler' } })).toBeUndefined();
});

test('a reply is an acceptance or has a reason, whatever is sent', () => {
  const replyLike = withFields({ ok: fc.boolean(), reason: anything, code: anything, picture: anything });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(MESSAGES)), fc.oneof(anything, replyLike), (name, sent) => {
      const reply = readReply(name, sent);
      if (reply.ok) expect(sent.ok).toBe(true);
      else expect(reply.reason).toBeTypeOf('string');
    }),
  );
});

test("a later server's reason is passed on", () => {
  expect(readReply('move', { ok: false, reason: 'raining', until: 3 })).toEqual({ ok: false, reason: 'raining' });
});
