import { useState } from 'preact/hooks';
import type { Island } from '../../coach/voyage.ts';
import { gameAt, nextIsland } from '../../learning/next-island.ts';
import { type Game, gameOf } from '../../rules/games.ts';
import { type Player, withComputers } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { asSeated, currentPlayer, ensurePlayer, ownerOf, sourceIn } from '../client/players.ts';
import { savedGame, saveNewGame, unfinishedGame } from '../client/saved-game.ts';
import { chosenSettings } from '../client/settings.ts';
import { queryFor } from '../client/settings-link.ts';
import { islandOf, matchAt, sailorOf } from '../client/voyage.ts';
import { listOf } from '../messages/catalogue.ts';
import { common, nameOf } from '../messages/common.ts';
import { go } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { lazy } from '../ui/lazy.tsx';

const ReplaceGame = lazy(() => import('./ReplaceGame.tsx'));

/** "Ana and Sam have a game to finish." Devices are shared, so it says whose. */
export function whoseGame({ players }: TableState): string {
  const people = players.filter(({ computer }) => !computer);
  return common('unfinished', { names: listOf(people.map(nameOf)), count: people.length });
}

/** Gives a function that starts a game, and the dialog in which it asks before replacing an unfinished one. */
export function useNewGame() {
  const [waiting, setWaiting] = useState<{ begin(): void; unfinished: TableState }>();

  function start(people: readonly Player[], settings: Settings) {
    const begin = () => {
      saveNewGame(withComputers(people, settings.computers), settings);
      go(routes.play());
    };
    savedGame.read();
    const unfinished = unfinishedGame();
    if (unfinished) setWaiting({ begin, unfinished });
    else begin();
  }

  const dialog = waiting && (
    <ReplaceGame whose={whoseGame(waiting.unfinished)} onBegin={waiting.begin} onClose={() => setWaiting(undefined)} />
  );
  return [start, dialog] as const;
}

/**
 * "Play alone" carries on the current player's own game, or else begins their next island, or the open sea.
 * Chosen settings, as in a teacher's link, ask for a game of their own, outside the voyage.
 */
export function usePlayAlone() {
  const [start, replaceDialog] = useNewGame();
  const settings = chosenSettings.value;
  const free = queryFor(settings) !== '';

  function nextGame(): { unfinished?: boolean; place: Island | 'sea' | undefined; game: Game } {
    const child = currentPlayer();
    const state = unfinishedGame();
    if (free) return { place: undefined, game: gameOf(settings) };
    const [seat, another] = state?.players.filter(({ computer }) => !computer) ?? [];
    if (state && seat && child && !another && ownerOf(sourceIn(state.game, seat.id))?.id === child.id) {
      return { unfinished: true, place: state.settings.sea ? 'sea' : islandOf(state), game: gameOf(state.settings) };
    }
    const sailor = sailorOf(child);
    const island = nextIsland(sailor);
    return { place: island ?? 'sea', game: gameOf({ game: island && gameAt(island, sailor) }) };
  }

  /** The open sea begins from its card, which `openSea` shows. */
  function play(openSea: () => void) {
    const child = ensurePlayer();
    savedGame.read();
    const { unfinished, place } = nextGame();
    if (unfinished) go(routes.play());
    else if (place === 'sea') openSea();
    else if (place) start(...matchAt(place, child));
    else start([asSeated(child)], settings);
  }

  return { play, next: nextGame(), replaceDialog };
}
