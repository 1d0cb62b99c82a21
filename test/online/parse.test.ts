import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/protocol/messages.ts';
import { readNews, readReply } from '../../src/web/client/socket/parse.ts';

const withFields = (fields) => fc.tuple(fc.object(), fc.record(fields)).map(([noise, own]) => ({ ...noise, ...own }));
const anything = fc.jsonValue({ maxDepth: 2 });

const SOUND_NEWS = [
  { type: 'events', events: [{ type: 'tied', at: 5, by: 'table' }] },
  { type: 'view', view: { role: 'outside', reason: 'left' } },
  { type: 'cheer', by: 'ana', cheer: 'wow' },
  { type: 'beat', now: 7 },
];

test.each(SOUND_NEWS)('news of $type is read whole, without the fields that a later server adds', (news) => {
  fc.assert(
    fc.property(fc.nat(), anything, (n, later) => {
      expect(readNews({ ...news, n, later })).toEqual({ ...news, n });
    }),
  );
});

test('news that cannot be read is skipped only if it has a number and the page can do without it', () => {
  const type = fc.constantFrom('events', 'view', 'cheer', 'beat', 'later');
  const junk = fc.oneof(fc.string(), fc.boolean(), fc.constant(null));
  fc.assert(
    fc.property(type, fc.nat(), junk, (type, n, junk) => {
      const sent = { type, events: junk, view: junk, cheer: [junk], now: junk };
      expect(readNews({ ...sent, n })).toEqual(['events', 'view'].includes(type) ? undefined : { type: 'skipped', n });
      expect(readNews({ ...sent, n: junk })).toBeUndefined();
      expect(readNews(junk)).toBeUndefined();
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
