import { choseWell } from '../../../coach/ideas.ts';
import { choicePointsOf, judgeChoice } from '../../../coach/review.ts';
import { type Island, starName } from '../../../coach/voyage.ts';
import { chairIn, positionIn, roundsOf, type TableState } from '../../../table/state.ts';
import { weighAside } from '../../board/coach/use-options.ts';
import { earnStars, sourceIn } from '../../client/players.ts';
import { earnFactsStars } from '../../client/voyage.ts';

/** For a finished game. It runs to its end even if the child has left the board, and doing it twice changes nothing. */
export async function awardStars(island: Island, state: TableState) {
  const source = sourceIn(state.game, state.players[0].id);
  earnStars(source, [starName(island, 'played')]);
  earnFactsStars(source);

  const points = roundsOf(state).flatMap(({ round, order }) =>
    choicePointsOf(positionIn(state, round, order)).filter(({ seat }) => chairIn(order, seat) === 0),
  );
  const options = await weighAside(points.map(({ before }) => before));
  const marked = points.map(({ before, move }, at) => ({ before, mark: judgeChoice(before, move, options[at]).mark }));
  if (choseWell(island, marked)) earnStars(source, [starName(island, 'choices')]);
}
