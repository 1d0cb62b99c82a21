import { type Island, isOpen, nextIsland } from '../../../coach/voyage.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { asSeated, currentPlayer, ensurePlayer } from '../../client/players.ts';
import { playersAt } from '../../client/voyage.ts';
import { Speech } from '../../game/coach/Speech.tsx';
import { Animal } from '../../game/pieces/Animal.tsx';
import { useNewGame } from '../../game/use-new-game.tsx';
import { t } from '../../game/voyage/island-words.ts';
import { StarList } from '../../game/voyage/StarList.tsx';
import { t as voyage } from '../../game/voyage/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Layout.tsx';

export default function IslandCard({ island, onClose }: { island: Island; onClose(): void }) {
  const [start, replaceDialog] = useNewGame();
  const child = currentPlayer();
  const stars = child?.stars ?? [];
  return (
    <Dialog title={voyage(`island.${island.animal}`)} onClose={onClose}>
      <Speech speaker={<Animal animal={island.animal} />}>{voyage(`idea.${island.idea}`)}</Speech>
      <StarList island={island} child={child} />
      {isOpen(stars, island) ? (
        <Button look="primary" big onClick={() => start(playersAt(island, asSeated(ensurePlayer())), DEFAULT_SETTINGS)}>
          {t('playHere')}
        </Button>
      ) : (
        <Notice>{t('closed', { island: voyage(`island.${nextIsland(stars).animal}`) })}</Notice>
      )}
      {replaceDialog}
    </Dialog>
  );
}
