import type { Attempt } from '../arithmetic/attempt.ts';
import { replay } from './apply.ts';
import type { Chance } from './chance.ts';
import type { Redo } from './commands.ts';
import type { Connection, Snapshot } from './connection.ts';
import { decide } from './decide.ts';
import type { Log } from './events.ts';
import { lastRoll } from './events.ts';
import type { TableState } from './state.ts';

export interface LocalGame {
  log: Log;
  attempts: readonly Attempt[];
  /** The ids of the latest accepted requests. */
  done: readonly string[];
  /** After a real card has been corrected, the moves that the round has yet to come back to. */
  redo?: readonly Redo[] | undefined;
}

/** Where a local game is kept. Another tab may be keeping the same one. */
export interface GameStorage {
  read(): LocalGame;
  write(game: LocalGame): void;
  /** Calls the listener when someone else has written. Returns a function that stops it. */
  watch(listener: () => void): () => void;
}

const REMEMBERED_REQUESTS = 16;

/** Most games have no expert, no seed and no real cards, so a page fetches these only for one that has. */
function loadRareParts() {
  return Promise.all([import('./corrections.ts'), import('./seeded-chance.ts')]).then(
    ([corrections, { seededChance }]) => ({ ...corrections, seededChance }),
    () => undefined,
  );
}

/** A table that runs in the page. Every person at it plays on this device. */
export function localConnection(storage: GameStorage, chance: Chance, now: () => number = Date.now): Connection {
  const listeners = new Set<(snapshot: Snapshot) => void>();
  let known: { log: Log; state: TableState } | undefined;

  function stateAfter(log: Log): TableState {
    if (known?.log !== log) known = { log, state: replay(log) };
    return known.state;
  }

  function snapshot(): Snapshot {
    const { log, attempts } = storage.read();
    const mine = stateAfter(log).players.flatMap((player) => (player.computer ? [] : [player.id]));
    return { log, attempts, mine, away: [] };
  }

  function tell(): void {
    const latest = snapshot();
    for (const listener of listeners) listener(latest);
  }

  return {
    async send(request) {
      const { players, settings } = stateAfter(storage.read().log);
      const isUsual = !settings.realCards && !settings.seed && players.every(({ computer }) => computer !== 'expert');
      const rare = isUsual ? undefined : await loadRareParts();
      if (!isUsual && !rare) return { ok: false, reason: 'not-loaded' };

      // Read afresh each time, so that a move is judged against what another tab has done.
      const game = storage.read();
      if (game.done.includes(request.id)) return { ok: true };

      const computers = rare?.computersAfter(game.redo);
      const decision = decide(
        stateAfter(game.log),
        request,
        { seeded: rare?.seededChance, ...chance },
        now(),
        game.attempts,
        computers,
      );
      if (decision.ok) {
        const played = { log: [...game.log, ...decision.events], state: decision.state, redo: game.redo ?? [] };
        const { redo, ...after } = rare?.catchUp(played, chance, now()) ?? played;
        known = after;
        storage.write({
          log: after.log,
          attempts: decision.attempt ? [...game.attempts, decision.attempt] : game.attempts,
          done: [...game.done, request.id].slice(-REMEMBERED_REQUESTS),
          ...(redo.length > 0 && { redo }),
        });
      }
      tell();
      return decision.ok ? { ok: true } : decision;
    },

    // A corrected log is still a true one, so nothing that reads logs has to know. Attempts stay: they were really made.
    undoRoll() {
      const game = storage.read();
      storage.write({ ...game, log: game.log.slice(0, lastRoll(game.log)) });
      tell();
    },

    async correctCard(place, rank) {
      const rare = await loadRareParts();
      const { log, redo = [], ...game } = storage.read();
      const after = rare?.correctCard({ log, redo }, place, rank, chance, now());
      if (after) storage.write({ ...game, log: after.log, redo: after.redo });
      tell();
      return after !== undefined;
    },

    subscribe(listener) {
      listeners.add(listener);
      const unwatch = storage.watch(() => listener(snapshot()));
      listener(snapshot());
      return () => {
        listeners.delete(listener);
        unwatch();
      };
    },
  };
}
