import type { ScreenName } from '../classroom/links.ts';

// Routes live in the hash, so that they work from a file or a sub-folder, and never reach a server's log.
const hash = (...parts: (string | number | undefined)[]) => `#/${parts.filter((part) => part !== undefined).join('/')}`;

/** The parts of a class's page. Any other, such as the `lesson` in older bookmarks, opens `week`. */
export type ClassPlace = 'week' | 'list' | 'report' | 'settings' | 'sheets' | `child/${string}`;

/** With `devices`, the lesson's time to play is at the tables of a server's class. */
type LessonPlace = { slide?: number; classId?: string | undefined; devices?: boolean };

/**
 * Every address, by its first part. They are in people's bookmarks and on printed sheets, so none is ever removed.
 * This file imports no code, so that any layer can link to any screen; `OtherScreen.tsx` says which screen each one opens.
 */
export const routes = {
  home: () => hash(),
  /** The device's saved game. */
  play: () => hash('play'),
  together: () => hash('together'),
  'real-cards': () => hash('real-cards'),
  learn: () => hash('learn'),
  /** With no seed, today's puzzle. */
  'make-100': (puzzle?: { grade: string; seed?: string }) => hash('make-100', puzzle?.grade, puzzle?.seed),
  facts: () => hash('facts'),
  /** `facts` is a list from `writeFacts`. */
  practise: (facts?: string) => hash('practise') + (facts ? `?facts=${facts}` : ''),
  /** The whole-class game, on a projector alone. */
  'whole-class': () => hash('whole-class'),
  /** With no payload, the homework begun on this device. */
  homework: (payload?: string, place?: 'rounds' | 'facts' | 'puzzle' | 'hand-in' | 'who') =>
    hash('homework', payload, place),
  /** `facts` is a list from `writeFacts`. With `own`, each child gets theirs. With no query, it is for the class last used. */
  'set-homework': (query?: { facts?: string; class: string; own?: boolean }) =>
    hash('set-homework') +
    (query ? `?class=${query.class}` : '') +
    (query?.facts ? `&facts=${query.facts}` : '') +
    (query?.own ? '&own' : ''),
  /** Adds a child's work to its class, and then leaves the address bar. */
  'hand-in': (payload: string) => hash('hand-in', payload),
  /** Opens the class last used, or a new one. */
  'hand-ins': () => hash('hand-ins'),
  /** A class that the browser keeps. */
  class: (id: string, place?: ClassPlace) => hash('class', id, place),
  /** With no number, the list of lessons. With a `classId`, the lesson and its planks are noted for that class. */
  lessons: (number?: number, { slide, classId, devices }: LessonPlace = {}) =>
    hash('lessons', number, slide) + (classId ? `?class=${classId}${devices ? '&devices' : ''}` : ''),
  /** The whole kit, one of its sheets, or a lesson such as `lesson-3`. */
  print: (sheet?: string) => hash('print', sheet),
  privacy: (query?: 'deleted') => hash('privacy') + (query ? `?${query}` : ''),

  /** Makes a table of friends. */
  online: () => hash('online'),
  /** In a class the code alone always asks who has come. Only `me` goes back to the pupil that this tab had. */
  join: (code?: string, who?: 'me', homework?: { id: string; part?: string | undefined }) =>
    hash('join', code, who, homework && 'homework', homework?.id, homework?.part),
  /** What a login card's QR code holds. It signs the pupil in, and then leaves the address bar. */
  card: (code: string, card: string) => hash('card', code, card),
  /** With a code alone, the page of that class which is safe to project. */
  teach: (code?: string, page?: ClassPlace | 'cards' | 'key' | `table/${number}`) => hash('teach', code, page),
  /** Gives a device the class, and then leaves the address bar. */
  teacher: (secret: string) => hash('teacher', secret),
  projector: (code: string, key: string) => hash('projector', code, key),
} satisfies Record<ScreenName, unknown>;

/** These talk to a server, so they must be of its release. `teach` does so only where there is one. */
export const SERVER_SCREENS: readonly ScreenName[] = ['online', 'join', 'card', 'teach', 'teacher', 'projector'];
