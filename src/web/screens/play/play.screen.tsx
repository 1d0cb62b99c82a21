import { useEffect, useMemo } from 'preact/hooks';
import { replay } from '../../../table/apply.ts';
import { type GameStorage, type LocalGame, localConnection } from '../../../table/local.ts';
import { withoutSeed } from '../../../table/settings.ts';
import { chance, savedGame, saveNewGame, unfinishedGame } from '../../client/saved-game.ts';
import { Board } from '../../game/board/Board.tsx';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';

export default function Play() {
  const game = savedGame.current.value;
  useEffect(() => {
    if (!game) go(routes.home(), { replace: true });
  }, [game]);
  return game ? <SavedTable game={game} /> : null;
}

function SavedTable({ game }: { game: LocalGame }) {
  const connection = useMemo(() => localConnection(deviceGameStorage(game), chance), []);

  function playAgain() {
    // Another tab may have begun a game since this one drew its button.
    const { players, settings } = replay((savedGame.read() ?? game).log);
    if (!unfinishedGame()) saveNewGame(players, withoutSeed(settings));
  }

  return <Board connection={connection} onPlayAgain={playAgain} />;
}

/** `last` stands in for the moment between the game being deleted and this screen closing. */
function deviceGameStorage(last: LocalGame): GameStorage {
  return {
    read: () => savedGame.read() ?? last,
    write: savedGame.write,
    watch: (listener) => savedGame.current.subscribe(listener),
  };
}
