import trophy from '@twemoji/svg/1f3c6.svg';
import { useState } from 'preact/hooks';
import { ISLANDS, type Island, starsAt } from '../../../coach/voyage.ts';
import type { TableState } from '../../../table/state.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { chime } from '../../board/sounds.ts';
import { t } from '../../board/voyage/island-words.ts';
import { StarList } from '../../board/voyage/StarList.tsx';
import { StarSign } from '../../board/voyage/StarSign.tsx';
import { t as voyage } from '../../board/voyage/words.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { ownerOf, renamePlayer } from '../../client/players.ts';
import { matchAt } from '../../client/voyage.ts';
import { nameOf } from '../../messages/common.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Party } from '../../ui/Party.tsx';
import { childsSource, prizesOf } from './award.ts';
import css from './ending.module.css';
import { playOn } from './play-on.ts';

/** The ways on from an island's match. Its prizes are saved, seen or not. */
export default function IslandEnd({ island, state }: { island: Island; state: TableState }) {
  const [open, setOpen] = useState(false);
  const child = ownerOf(childsSource(state));
  const { star, sailed } = prizesOf(state);

  function celebrate() {
    setOpen(true);
    chime('party');
  }

  return (
    <>
      {child && <Button onClick={() => playOn(state, matchAt(island, child))}>{t('again')}</Button>}
      {star || sailed ? (
        <Button look="primary" class={css.prize} data-focus onClick={celebrate}>
          {t(star ? 'yourStar' : 'yourPrize')}
          {star && <StarSign earned />}
        </Button>
      ) : (
        <LinkButton look="primary" class={css.prize} data-focus href={routes.home()}>
          {t('sailOn')}
        </LinkButton>
      )}
      {open && child && <Celebration {...{ island, child, star, sailed }} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  island: Island;
  child: DevicePlayer;
  star: boolean;
  sailed: boolean;
  onClose(): void;
}

function Celebration({ island, child, star, sailed, onClose }: Props) {
  const stars = starsAt(child.stars, island);
  const all = ISLANDS.reduce((count, each) => count + starsAt(child.stars, each), 0);
  const most = ISLANDS.length * 3;
  const feat = all === most ? 'all' : sailed ? 'sailed' : stars === 3 ? 'island' : 'star';
  const isWholeVoyage = feat === 'all' || feat === 'sailed';
  const words = { island: voyage(`island.${island.animal}`), animal: nameOf(island), all, most };
  return (
    <Dialog title={t(`feat.${feat}`, words)} onClose={onClose}>
      <Party />
      <div class={css.stage}>
        <div class={css.hero}>
          <Animal animal={child.animal} />
          {feat !== 'star' && <img src={trophy} alt="" />}
        </div>
        <div class={css.crowd}>
          {(isWholeVoyage ? ISLANDS : [island]).map(({ animal }, place) => (
            <span key={animal} style={{ '--place': place }}>
              <Animal animal={animal} />
            </span>
          ))}
        </div>
      </div>
      {star && <StarList island={island} stars={stars} />}
      <p class={css.news} role="status">
        {t(`news.${feat}`, words)} {child.animal === island.animal && t('playingAs', words)}
      </p>
      {star && child.animal !== island.animal && (
        <Button onClick={() => renamePlayer(child.id, { name: child.name, animal: island.animal })}>
          {t('playAs', words)}
        </Button>
      )}
      <LinkButton look="primary" big data-focus href={routes.home()}>
        {t('sailOn')}
      </LinkButton>
    </Dialog>
  );
}
