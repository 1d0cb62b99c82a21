import type { Choice } from '../coach/odds.ts';
import { type Mark, markChoice, offersChoice } from '../coach/review.ts';
import type { Round } from '../rules/round.ts';
import { apply, openingState, scored } from '../table/apply.ts';
import type { Log } from '../table/events.ts';
import { stepOf } from '../table/step.ts';

export interface MarkedChoice {
  /** The id that it was made under. */
  player: string;
  at: number;
  mark: Mark;
}

/**
 * The coach's mark for each choice that one of `children` made in a game, finished or not. Forced moves and
 * stand-ins' moves are left out. Marking is slow, so each is done only when it is asked for, and none for the first
 * `done` events.
 */
export function* markedChoices(log: Log, children: { has(id: string): boolean }, done = 0): Generator<MarkedChoice> {
  function* marked(player: string, at: number, before: Round, choice: Choice) {
    if (children.has(player) && offersChoice(before)) yield { player, at, mark: markChoice(before, choice) };
  }

  let state = openingState(log[0]);
  // A reading is only a draft until it is fixed, and whoever fixes it may not be who chose it.
  let chosen = { by: '', at: 0 };
  for (const [index, event] of log.entries()) {
    if (index === 0) continue;
    const step = stepOf(state);
    if (event.type === 'chose') chosen = event;
    if (
      index >= done &&
      'total' in step &&
      (event.type === 'hit' || event.type === 'stayed' || event.type === 'went-over')
    ) {
      yield* marked(chosen.by, chosen.at, step.round, { type: 'score', reading: step.reading });
      if (step.type === 'decide')
        yield* marked(event.by, event.at, scored(step), { type: event.type === 'hit' ? 'hit' : 'stay' });
    }
    state = apply(state, event);
  }
}
