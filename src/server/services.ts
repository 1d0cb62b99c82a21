import type { Clock } from './clock.ts';
import type { Limits } from './limits.ts';
import type { Rooms } from './live/rooms.ts';
import type { Logger } from './log.ts';
import type { Quotas } from './quotas.ts';
import type { Store } from './store/store.ts';

/** What sockets, routes and the sweep share. */
export interface Services {
  store: Store;
  rooms: Rooms;
  quotas: Quotas;
  limits: Limits;
  log: Logger;
  clock: Clock;
}
