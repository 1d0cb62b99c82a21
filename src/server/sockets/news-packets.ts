import type { News } from '../../protocol/news.ts';
import type { Log } from '../../table/events.ts';

/** Everyone at a table is told the same events one after another, so the last ones' JSON is worth keeping. */
let last: { events: Log; json: string } = { events: [], json: '[]' };

function eventsAsJson(events: Log): string {
  const same = events.length === last.events.length && events.every((event, index) => event === last.events[index]);
  if (!same) last = { events, json: JSON.stringify(events) };
  return last.json;
}

/**
 * The packet that `socket.emit('news', news)` would write, in Socket.IO's protocol, where 2 means an event.
 * Each connection numbers its own news, which rules out a broadcast, and `emit` would encode it all again for each.
 */
export function newsPacket(news: News): string {
  if (news.type !== 'events' || news.attempt) return `2["news",${JSON.stringify(news)}]`;
  return `2["news",{"n":${news.n},"type":"events","events":${eventsAsJson(news.events)}}]`;
}
