import fc from 'fast-check';
import { Server } from 'socket.io';
import { expect, test } from 'vitest';
import { newsPacket } from '../../src/server/sockets/news-packets.ts';

const { encoder } = new Server();
const EVENT = 2;

test('news is written exactly as Socket.IO would write it, whatever was written before', () => {
  // Drawn from a few, so that runs of events repeat, overlap and differ.
  const event = fc.constantFrom({ type: 'hit', by: 'a' }, { type: 'stayed', by: 'b' }, { type: 'hit', by: '"\\\n😀' });
  const body = fc.oneof(
    fc.record({
      type: fc.constant('events'),
      events: fc.array(event, { maxLength: 2 }),
      attempt: fc.option(fc.record({ typed: fc.string() }), { nil: undefined, freq: 2 }),
    }),
    fc.constant({ type: 'beat', now: 1 }),
  );
  fc.assert(
    fc.property(fc.array(body), (all) => {
      for (const [n, each] of all.entries()) {
        const news = { n, ...each };
        expect([newsPacket(news)]).toEqual(encoder.encode({ type: EVENT, nsp: '/', data: ['news', news] }));
      }
    }),
  );
});
