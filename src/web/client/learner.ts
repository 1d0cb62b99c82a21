import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import type { ChildSettings } from '../../learning/settings.ts';
import { openingState } from '../../table/apply.ts';
import type { Connection } from '../../table/connection.ts';

/** Whoever is answering. A screen does not know whether that is a device's player, a pupil or a child at homework. */
export interface Learner {
  id: string;
  knowledge: Knowledge;
  settings: ChildSettings;
  /** Call it for every try, as it is made. A repeat does nothing. */
  record(attempt: Attempt): void;
  /** Only for a child who chooses their own settings. */
  changeSettings?(changes: Partial<ChildSettings>): void;
}

/**
 * The same table, with each attempt that is made at it recorded. Those that a game already holds when it is opened
 * were recorded when they were made, but for the last, whose reply a reload may have cut off: it goes to `onResume`.
 */
export function recording(
  connection: Connection,
  record: (attempt: Attempt, game: string) => void,
  onResume?: typeof record,
): Connection {
  let seen: { game: string; ids: Set<string> } | undefined;
  return {
    ...connection,
    subscribe: (listener) =>
      connection.subscribe((snapshot) => {
        const { attempts, log } = snapshot;
        const { game } = openingState(log[0]);
        const before = seen?.game === game ? seen.ids : undefined;
        seen = { game, ids: new Set(attempts.map(({ id }) => id)) };
        // Before the board is drawn, or recording would have it drawn a second time.
        if (before) for (const attempt of attempts.filter(({ id }) => !before.has(id))) record(attempt, game);
        else for (const attempt of attempts.slice(-1)) onResume?.(attempt, game);
        listener(snapshot);
      }),
  };
}
