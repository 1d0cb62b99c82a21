import { ISLANDS, type Island, isOpen, starsAt } from '../../../coach/voyage.ts';
import { gameAt } from '../../../learning/next-island.ts';
import { NEW_TRIP } from '../../../learning/open-sea.ts';
import { gameOf } from '../../../rules/games.ts';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import { gameInWords, t } from '../../board/voyage/island-words.ts';
import { Lifebuoys } from '../../board/voyage/Lifebuoys.tsx';
import { StarList } from '../../board/voyage/StarList.tsx';
import { t as voyage } from '../../board/voyage/words.ts';
import { roundAtSea } from '../../client/open-sea.ts';
import { currentPlayer, ensurePlayer } from '../../client/players.ts';
import { matchAt, sailorOf } from '../../client/voyage.ts';
import { gameName } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Row } from '../../ui/Layout.tsx';

/** What is played at a place on the map, and the way to begin. */
export default function PlaceCard({ place, onClose }: { place: Island | 'sea'; onClose(): void }) {
  return place === 'sea' ? <SeaCard onClose={onClose} /> : <IslandCard island={place} onClose={onClose} />;
}

function IslandCard({ island, onClose }: { island: Island; onClose(): void }) {
  const [start, replaceDialog] = useNewGame();
  const sailor = sailorOf(currentPlayer());
  const game = gameOf({ game: gameAt(island, sailor) });
  const before = ISLANDS[ISLANDS.indexOf(island) - 1] ?? island;
  return (
    <Dialog title={voyage(`island.${island.animal}`)} onClose={onClose}>
      <Speech speaker={<Animal animal={island.animal} />}>
        <b>{gameName(game)}</b>
        <p>{gameInWords(game)}</p>
      </Speech>
      <StarList island={island} stars={starsAt(sailor.stars, island)} />
      {isOpen(sailor.stars, island) ? (
        <Button look="primary" big onClick={() => start(...matchAt(island, ensurePlayer()))}>
          {t('playHere')}
        </Button>
      ) : (
        <Notice>{t('closed', { island: voyage(`island.${before.animal}`) })}</Notice>
      )}
      {replaceDialog}
    </Dialog>
  );
}

function SeaCard({ onClose }: { onClose(): void }) {
  const [start, replaceDialog] = useNewGame();
  const best = currentPlayer()?.best;
  return (
    <Dialog title={voyage('sea')} onClose={onClose}>
      <Row centred style={{ '--lifebuoy': '3.5rem' }}>
        <Lifebuoys left={NEW_TRIP.lifebuoys} />
      </Row>
      <p>{t('sea.what')}</p>
      <p>{t('sea.how')}</p>
      {best && <b>{t('sea.best', { best })}</b>}
      <Button look="primary" big data-focus onClick={() => start(...roundAtSea(ensurePlayer()))}>
        {t('sea.start')}
      </Button>
      {replaceDialog}
    </Dialog>
  );
}
