import { useEffect, useMemo } from 'preact/hooks';
import type { Island } from '../../../coach/voyage.ts';
import { openingState, replay } from '../../../table/apply.ts';
import { type GameStorage, type LocalGame, localConnection } from '../../../table/local.ts';
import { type Player, perChair } from '../../../table/players.ts';
import { withoutSeed } from '../../../table/settings.ts';
import { stepOf } from '../../../table/step.ts';
import type { View } from '../../../table/view.ts';
import { Board } from '../../board/Board.tsx';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { Scenery } from '../../board/pier/Seaside.tsx';
import { lookOf } from '../../board/voyage/looks.ts';
import { t } from '../../board/voyage/words.ts';
import { asSeated, ownerOf, playerIn } from '../../client/players.ts';
import { chance, savedGame, saveNewGame, unfinishedGame } from '../../client/saved-game.ts';
import { islandOf } from '../../client/voyage.ts';
import { go } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { routes } from '../../routes.ts';
import { lazy } from '../../ui/lazy.tsx';
import css from './island.module.css';

const IslandTip = lazy(() => import('./IslandTip.tsx'), { optional: true });
const IslandEnd = lazy(() => import('./IslandEnd.tsx'));

export default function Play() {
  const game = savedGame.current.value;
  useEffect(() => {
    if (!game) go(routes.home(), { replace: true });
  }, [game]);
  return game ? <SavedTable game={game} /> : null;
}

function SavedTable({ game }: { game: LocalGame }) {
  const connection = useMemo(() => localConnection(deviceStorage(game), chance), []);
  const state = openingState(game.log[0]);
  const island = islandOf(state.players);
  const part = { activity: state.game, player: state.players[0].id };

  useEffect(() => {
    const last = game.log.at(-1)?.type;
    // Tied dice are thrown again unasked, so that the first sum is never more than three taps from Home.
    if (island && last === 'tied') {
      connection.send({ id: newId(), player: part.player, revision: game.log.length, command: { type: 'roll' } });
    }
    // Only these events end a game, so most moves are spared the replay.
    const now = (last === 'stayed' || last === 'went-over') && replay(game.log);
    if (island && now && stepOf(now).type === 'game-over') {
      import('./award.ts').then(({ awardStars }) => awardStars(island, now, part));
    }
  }, [game.log.length, ownerOf(part)?.id]);

  function playAgain() {
    // Another tab may have begun a game since this one drew its button.
    const { game: id, players, settings } = replay((savedGame.read() ?? game).log);
    if (unfinishedGame()) return;
    // After "Not you?", it is the other child who plays on.
    const alone = players.filter(({ computer }) => !computer).length === 1;
    const again = (seat: Player) => {
      const child = alone && !seat.computer && playerIn(id, seat);
      return child ? asSeated(child) : seat;
    };
    saveNewGame(
      perChair((chair) => again(players[chair])),
      withoutSeed(settings),
    );
  }

  return (
    <Board
      connection={connection}
      onPlayAgain={playAgain}
      aside={island && ((view, caughtUp) => hostSays(island, view, caughtUp))}
      ending={island && (() => <IslandEnd island={island} part={part} onPlayAgain={playAgain} />)}
      scenery={island && sceneryOf(island)}
    />
  );
}

/** The island's animal greets the child until the first deal, and then gives its tips. */
function hostSays(island: Island, view: View, caughtUp: boolean) {
  if (view.state.round || view.roundNumber > 1) return caughtUp && <IslandTip island={island} view={view} />;
  return <Speech speaker={<Animal animal={island.animal} />}>{t(`idea.${island.idea}`)}</Speech>;
}

function sceneryOf(island: Island): Scenery {
  const { colours, sight } = lookOf(island);
  const children = [0, 1].map((key) => <img key={key} class={css.sight} src={sight} alt="" />);
  return { name: t(`island.${island.animal}`), class: colours, children };
}

/** `last` stands in for the moment between the game being deleted and this screen closing. */
function deviceStorage(last: LocalGame): GameStorage {
  return {
    read: () => savedGame.read() ?? last,
    write: savedGame.write,
    watch: (listener) => savedGame.current.subscribe(listener),
  };
}
