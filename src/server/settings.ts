import type { Limits } from './limits.ts';

export interface ServerSettings {
  host: string;
  port: number;
  publicUrl?: string;
  trustProxy?: string[];
  /** With neither this nor `databaseUrl`, the user's data folder. */
  data?: string;
  databaseUrl?: string;
  /** In idle days. */
  keepClasses: number;
  limit?: Partial<Limits>;
  logLevel: string;
  /** How often Socket.IO pings, and how long it waits for the answer. Its timers take no `Clock`. */
  pingMs?: number;
}
