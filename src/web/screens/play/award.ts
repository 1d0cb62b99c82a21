import { LEVELS } from '../../../coach/position.ts';
import { ISLANDS, type Island, isFinished, starsAt, type Voyage } from '../../../coach/voyage.ts';
import { gameOf } from '../../../rules/games.ts';
import type { TableState } from '../../../table/state.ts';
import { tripAfterRound } from '../../client/open-sea.ts';
import { changeSource, ownerOf, sourceIn, storedSource } from '../../client/players.ts';
import { islandOf, planksIn } from '../../client/voyage.ts';

/** Marks the one match that finished the last island, so that it is celebrated once. */
const SAILED = 'voyage/finished';

export const childsSource = ({ game, players }: TableState) => sourceIn(game, players[0].id);

/** For a finished game. It runs even if the child has left the board, and doing it twice changes nothing. */
export function award(state: TableState): void {
  const source = childsSource(state);
  const child = ownerOf(source);
  const island = islandOf(state);
  const kept = storedSource(source);
  if (!child) return;
  if (island) {
    const stars = [...new Set([...(kept?.stars ?? []), ...deedsOf(island, state, child.stars)])];
    if (stars.length !== kept?.stars.length) changeSource(source, { stars });
  } else {
    const { planks } = tripAfterRound(state);
    if (planks > (child.best ?? 0)) changeSource(source, { best: planks });
  }
}

/** That the match was finished, and whatever else is new. */
function deedsOf(island: Island, state: TableState, before: Voyage): string[] {
  const deeds = [`${island.animal}/finished`];
  const [own, rivals] = planksIn(state);
  // A match that 0.1.0 began is the sheet's game on every island, at levels of its own. It is for the first star.
  const level = gameOf(state.settings).kind === island.kind ? state.players[1].computer : 'beginner';
  const star = `${island.animal}/${level}`;
  if (own > rivals && starsAt([star], island) > starsAt(before, island)) deeds.push(star);
  const isSailed = (voyage: Voyage) => ISLANDS.every((each) => isFinished(voyage, each));
  return isSailed([...before, ...deeds]) && !isSailed(before) ? [...deeds, SAILED] : deeds;
}

/** What a finished game brought that the child did not have. */
export function prizesOf(state: TableState) {
  const { stars = [] } = storedSource(childsSource(state)) ?? {};
  return {
    star: LEVELS.some((level) => stars.includes(`${state.players[1].animal}/${level}`)),
    sailed: stars.includes(SAILED),
  };
}
