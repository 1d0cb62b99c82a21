/** How often the server sends a heartbeat. It spares a player who has had news in the last half of this time. */
export const HEARTBEAT_MS = 3000;
/** A page that has heard nothing for this long should take its link for dead, and make a new one. */
export const SILENCE_MS = 8000;

/** How long after a table's last event the others may let a computer fill in for someone who is still connected. */
export const IDLE_MS = 2 * 60_000;

/** Players and watchers together, at a table that belongs to no class. */
export const MAX_AT_TABLE = 12;

/** As many as a device keeps tickets. */
export const MAX_DEVICE_KEYS = 60;

/** Attempts in one `work` message. */
export const MAX_WORK_SENT = 10;

/** A larger message closes the connection. */
export const MAX_MESSAGE_BYTES = 8192;
