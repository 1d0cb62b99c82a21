import type { Animal } from '../../table/players.ts';
import { newId } from '../device/ids.ts';
import { useNewGame } from '../play/use-new-game.tsx';
import { chosenSettings } from '../settings/chosen.ts';
import { t } from './words.ts';

/** Starts a game as Home does, asking first if the device holds another child's unfinished one. */
export function PlayAlone({ animal = 'fox' }: { animal?: Animal }) {
  const [startGame, replaceDialog] = useNewGame();
  return (
    <>
      <button type="button" class="gold" onClick={() => startGame([{ id: newId(), animal }], chosenSettings.value)}>
        {t('pupil.playAlone')}
      </button>
      {replaceDialog}
    </>
  );
}
