import { gameOf } from '../../../rules/games.ts';
import { ChangeGame } from '../../board/ChangeGame.tsx';
import { ClassGame } from '../../board/whole-class/ClassGame.tsx';
import { chooseSettings, chosenSettings } from '../../client/settings.ts';

/** The whole-class game with a projector and paper, in the game that the address names. */
export default function WholeClass() {
  const settings = chosenSettings.value;
  const game = gameOf(settings);
  return (
    <ClassGame
      game={game}
      between={<ChangeGame game={game} onChange={(id) => chooseSettings({ ...settings, game: id })} />}
    />
  );
}
