import { createRequire } from 'node:module';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import * as v from 'valibot';
import { MESSAGES } from '../../dist/node/protocol/messages.js';
import { decideFor, newGame } from './game.js';

// The CommonJS build, which is the one that makes boardgame.io's proxies.
const { original } = createRequire(import.meta.url)('immer');

/** Wherever boardgame.io offers a choice, this takes the one that costs its server least. */
export const game = {
  name: 'one-hundred',
  setup: newGame,
  disableUndo: true,
  // The rules know whose turn it is, so boardgame.io need not keep track.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    command: {
      // Only the server may draw cards.
      client: false,
      // What a child typed is not for the other two.
      redact: true,
      move({ G, playerID }, sent) {
        const request = v.safeParse(MESSAGES.move, sent, { abortEarly: true });
        if (!request.success) return INVALID_MOVE;
        // Reading through Immer's proxies would slow the rules down.
        const decision = decideFor(original(G), Number(playerID), request.output);
        if (!decision.ok) return INVALID_MOVE;
        // A wrong answer changes nothing. Like every typed answer, it is kept in boardgame.io's log of moves.
        return decision.events.length > 0 ? decision.state : undefined;
      },
    },
  },
};
