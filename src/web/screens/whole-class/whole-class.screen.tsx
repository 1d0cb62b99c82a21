import { gameOf } from '../../../rules/games.ts';
import { ChooseGame } from '../../board/ChooseGame.tsx';
import { ClassGame } from '../../board/whole-class/ClassGame.tsx';
import { chooseSettings, chosenSettings } from '../../client/settings.ts';

/** The whole-class game with a projector and paper, in the game that the address names. */
export default function WholeClass() {
  const settings = chosenSettings.value;
  const game = gameOf(settings);
  return (
    <ClassGame
      game={game}
      between={<ChooseGame game={game} onChange={(id) => chooseSettings({ ...settings, game: id })} />}
    />
  );
}
