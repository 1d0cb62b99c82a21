import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Island } from '../../../coach/voyage.ts';
import { openingState, replay } from '../../../table/apply.ts';
import { type GameStorage, type LocalGame, localConnection } from '../../../table/local.ts';
import { type Chair, perChair } from '../../../table/players.ts';
import { withoutSeed } from '../../../table/settings.ts';
import { stepOf } from '../../../table/step.ts';
import type { View } from '../../../table/view.ts';
import { Board } from '../../board/Board.tsx';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { Scenery } from '../../board/pier/Seaside.tsx';
import { lookOf } from '../../board/voyage/looks.ts';
import { t } from '../../board/voyage/words.ts';
import { recording } from '../../client/learner.ts';
import { addPlayer, asSeated, deviceLearner, ownerOf, sourceIn } from '../../client/players.ts';
import { chance, savedGame, saveNewGame, unfinishedGame } from '../../client/saved-game.ts';
import { islandOf } from '../../client/voyage.ts';
import { go } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { WARM_UPS } from '../../practice/warm-ups.tsx';
import { routes } from '../../routes.ts';
import { lazy } from '../../ui/lazy.tsx';
import css from './island.module.css';
import { isLesson, withLesson } from './lesson.ts';

const Host = lazy(() => import('./Host.tsx'), { optional: true });
const IslandEnd = lazy(() => import('./IslandEnd.tsx'));
const SeaEnd = lazy(() => import('./SeaEnd.tsx'));
const SeaScore = lazy(() => import('./SeaScore.tsx'), { optional: true });
const SavedFor = lazy(() => import('../../board/players/SavedFor.tsx'), { optional: true });

export default function Play() {
  const game = savedGame.current.value;
  useEffect(() => {
    if (!game) go(routes.home(), { replace: true });
  }, [game]);
  return game ? <SavedTable game={game} /> : null;
}

function SavedTable({ game }: { game: LocalGame }) {
  const connection = useMemo(() => {
    const storage = deviceStorage(game);
    const table = localConnection(
      storage,
      withLesson(chance, () => replay(storage.read().log)),
    );
    return recording(table, (made, id) => deviceLearner(sourceIn(id, made.player)).record(made));
  }, []);
  const state = openingState(game.log[0]);
  const island = islandOf(state);
  const { sea } = state.settings;
  const onVoyage = island ?? sea;
  const people = state.players.filter(({ computer }) => !computer);
  const sourceOf = (seat: string) => sourceIn(state.game, seat);
  const first = state.players[0].id;

  // Whoever sat down as someone new becomes one of the device's players, under their seat's id.
  useLayoutEffect(() => {
    for (const seat of people) if (!ownerOf(sourceOf(seat.id))) addPlayer(seat);
  }, [state.game]);

  useEffect(() => {
    const last = game.log.at(-1)?.type;
    // Tied dice are thrown again unasked, so that a sum is never more than three taps from Home.
    if (onVoyage && last === 'tied') {
      connection.send({ id: newId(), player: first, revision: game.log.length, command: { type: 'roll' } });
    }
    // Only these events end a game, so most moves are spared the replay.
    const now = (last === 'stayed' || last === 'went-over') && replay(game.log);
    if (onVoyage && now && stepOf(now).type === 'game-over') {
      import('./award.ts').then(({ award }) => award(now));
    }
  }, [game.log.length, ownerOf(sourceOf(first))?.id]);

  const hasAnswered = game.attempts.length > 0;
  useEffect(() => {
    if (hasAnswered) for (const part of [SavedFor, island && IslandEnd, sea && SeaEnd]) part?.preload();
  }, [hasAnswered]);

  function playAgain() {
    // Another tab may have begun a game since this one drew its button.
    const { game: id, players, settings } = replay((savedGame.read() ?? game).log);
    if (unfinishedGame()) return;
    // After "Not you?", it is the other child who plays on.
    const owners = players.map((seat) => (seat.computer ? undefined : ownerOf(sourceIn(id, seat.id))));
    const isOneEach = owners.every((owner, chair) => !owner || owners.indexOf(owner) === chair);
    const again = (chair: Chair) => {
      const owner = isOneEach && owners[chair];
      return owner ? asSeated(owner) : players[chair];
    };
    saveNewGame(perChair(again), withoutSeed(settings));
  }

  return (
    <Board
      connection={connection}
      learnerOf={(seat) => deviceLearner(sourceOf(seat))}
      interlude={WARM_UPS}
      savedFor={<SavedFor sources={people.map(({ id }) => sourceOf(id))} />}
      onPlayAgain={playAgain}
      aside={onVoyage && hostSays}
      ending={
        onVoyage &&
        ((view) => (island ? <IslandEnd island={island} state={view.state} /> : <SeaEnd state={view.state} />))
      }
      score={sea && ((view) => <SeaScore view={view} />)}
      scenery={island && sceneryOf(island)}
    />
  );
}

/** A first visit needs only this greeting, so all else that the animals say is fetched after its deal. */
function hostSays(view: View) {
  if (!isLesson(view.state) || view.state.round || view.roundNumber > 1) return <Host view={view} />;
  return <Speech speaker={<Animal animal="turtle" />}>{t('welcome')}</Speech>;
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
