import { openingState } from '../../../table/apply.ts';
import type { TableState } from '../../../table/state.ts';
import { savedGame, saveNewGame } from '../../client/saved-game.ts';
import type { Meeting } from '../../client/voyage.ts';

/** Follows a finished game with the next, unless another tab has begun one since this one drew its button. */
export function playOn(finished: TableState, next: Meeting): void {
  const saved = savedGame.read();
  if (!saved || openingState(saved.log[0]).game === finished.game) saveNewGame(...next);
}
