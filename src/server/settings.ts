import type { Limits } from './limits.ts';
import type { RandomForRoom } from './secrets.ts';
import type { DatabaseSettings } from './store/database.ts';

export interface ServerSettings extends DatabaseSettings {
  host: string;
  port: number;
  publicUrl?: string;
  trustProxy?: string[];
  /** In idle days. */
  keepClasses: number;
  limit?: Partial<Limits>;
  logLevel: string;
  /** How often Socket.IO pings, and how long it waits for the answer. Its timers take no `Clock`. */
  pingMs?: number;
  /** Seeded deals, for tests and benchmarks. No flag or variable sets it. */
  randomForRoom?: RandomForRoom;
}
