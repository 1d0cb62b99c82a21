import { choseWell } from '../../../coach/ideas.ts';
import { choicePointsOf, judgeChoice } from '../../../coach/review.ts';
import { type Island, starName } from '../../../coach/voyage.ts';
import { chairIn, type TableState } from '../../../table/state.ts';
import { weighAside } from '../../board/coach/use-options.ts';
import { earnStars, type ShareKey } from '../../client/players.ts';
import { earnFactsStars } from '../../client/voyage.ts';

/** For a finished game. It runs to its end even if the child has left the board, and doing it twice changes nothing. */
export async function awardStars(island: Island, { earlier, order, round, players }: TableState, part: ShareKey) {
  earnStars(part, [starName(island, 'played')]);
  earnFactsStars(part);

  const points = (order && round ? [...earlier, { order, round }] : earlier).flatMap((played) =>
    choicePointsOf(played.round).filter(({ seat }) => players[chairIn(played.order, seat)].id === part.player),
  );
  const options = await weighAside(points.map(({ before }) => before));
  const marked = points.map(({ before, move }, at) => ({ before, mark: judgeChoice(before, move, options[at]).mark }));
  if (choseWell(island, marked)) earnStars(part, [starName(island, 'choices')]);
}
