import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../../../src/protocol/messages.ts';
import { readNews, readReply } from '../../../../src/web/client/socket/parse.ts';

const withFields = (fields) => fc.tuple(fc.object(), fc.record(fields)).map(([noise, own]) => ({ ...noise, ...own }));
const anything = fc.jsonValue({ maxDepth: 2 });

const SOUND_NEWS = [
  { type: 'events', events: [{ type: 'tied', at: 5, by: 'table' }] },
  { type: 'view', view: { role: 'outside', reason: 'left' } },
  { type: 'cheer', by: 'ana', cheer: 'wow' },
  { type: 'heartbeat', now: 7 },
];

test.each(SOUND_NEWS)('news of $type is read whole, and only with its number', (news) => {
  expect(readNews({ ...news, n: 3 })).toEqual({ ...news, n: 3 });
  expect(readNews(news)).toBeUndefined();
});

test('damaged or unknown news is not read', () => {
  expect(readNews({ n: 1, type: 'events', events: [{ type: 'juggled' }] })).toBeUndefined();
  expect(readNews({ n: 1, type: 'view', view: { role: 'juggler' } })).toBeUndefined();
  expect(readNews({ n: 1, type: 'confetti' })).toBeUndefined();
});

test('a reply is an acceptance or has a reason, whatever is sent', () => {
  const replyLike = withFields({ ok: fc.boolean(), reason: anything, code: anything, snapshot: anything });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(MESSAGES)), fc.oneof(anything, replyLike), (name, sent) => {
      const reply = readReply(name, sent);
      if (reply.ok) expect(sent.ok).toBe(true);
      else expect(reply.reason).toBeTypeOf('string');
    }),
  );
});

test('a known reason is passed on, and any other is an error', () => {
  const reasons = ['paused', 'not-now', 'raining'].map((reason) => readReply('move', { ok: false, reason }).reason);
  expect(reasons).toEqual(['paused', 'not-now', 'server-error']);
});
