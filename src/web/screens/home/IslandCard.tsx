import { type Island, isOpen, nextIsland } from '../../../coach/voyage.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import { t } from '../../board/voyage/island-words.ts';
import { StarList } from '../../board/voyage/StarList.tsx';
import { t as voyage } from '../../board/voyage/words.ts';
import { asSeated, currentPlayer, ensurePlayer } from '../../client/players.ts';
import { playersAt } from '../../client/voyage.ts';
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
