// Everything that the page stores. To change a shape, raise its version here and give its owner a migration.

/** Every name of ours begins with this: other apps on the same static host share the storage. */
export const KEY_PREFIX = 'one-hundred:';

/** Small values, in Web Storage. One that lasts for the `tab` outlives a reload, but no more. */
export const KEYS = {
  preferences: { version: 1, lasts: 'device' },
  network: { version: 1, lasts: 'device' },
  game: { version: 1, lasts: 'device' },
  shown: { version: 1, lasts: 'device' },
  'real-cards': { version: 1, lasts: 'device' },
  watchers: { version: 1, lasts: 'device' },
  'last-player': { version: 1, lasts: 'device' },
  hints: { version: 1, lasts: 'device' },
  practice: { version: 2, lasts: 'device' },
  'warm-up': { version: 2, lasts: 'device' },
  // These four are read once, made into rows, and removed.
  'make-100': { version: 2, lasts: 'tab' },
  help: { version: 1, lasts: 'device' },
  facts: { version: 2, lasts: 'device' },
  homework: { version: 1, lasts: 'device' },

  player: { version: 1, lasts: 'tab' },
  unsaved: { version: 1, lasts: 'tab' },
  'whole-class': { version: 2, lasts: 'tab' },

  // A pupil's or a friend's place on a server.
  tickets: { version: 1, lasts: 'device' },
  'class-work': { version: 1, lasts: 'device' },
  'ticket-in-use': { version: 1, lasts: 'tab' },
  'class-game': { version: 1, lasts: 'tab' },
  /** The releases that the tab has reloaded itself to leave, and the moves that it had yet to send. */
  reloaded: { version: 1, lasts: 'tab' },

  // A teacher's.
  classes: { version: 1, lasts: 'device' },
  'last-class': { version: 1, lasts: 'device' },
  'hand-ins': { version: 1, lasts: 'device' },
  mirrored: { version: 1, lasts: 'tab' },
  /** From a local file, the classes' rows, encrypted. */
  'tab-rows': { version: 1, lasts: 'tab' },
} as const;

/** What grows, in IndexedDB, with a row for each record. */
export const COLLECTIONS = {
  // The device's own players.
  players: { version: 1 },
  progress: { version: 1 },
  sources: { version: 1 },
  recalls: { version: 1 },
  puzzles: { version: 1 },
  assignments: { version: 1 },
  'homework-parts': { version: 1 },
  'homework-attempts': { version: 1 },

  // A pupil's answers that their class has not yet received.
  unsent: { version: 1 },
  'unsent-progress': { version: 1 },
  // The homework that a class on a server has set, as each pupil last saw it here.
  'class-homework': { version: 1 },

  // The classes that a teacher's browser keeps.
  'browser-classes': { version: 1 },
  'class-children': { version: 1 },
  'class-sources': { version: 1 },
  'class-payloads': { version: 1 },
  'class-files': { version: 1 },
} as const;
