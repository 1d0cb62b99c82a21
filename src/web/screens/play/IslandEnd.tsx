import { useState } from 'preact/hooks';
import { ISLANDS, type Island, STARS, starsAt } from '../../../coach/voyage.ts';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { chime } from '../../board/sounds.ts';
import { t } from '../../board/voyage/island-words.ts';
import { StarList } from '../../board/voyage/StarList.tsx';
import { StarSign } from '../../board/voyage/StarSign.tsx';
import { t as voyage } from '../../board/voyage/words.ts';
import { type DeviceSource, ownerOf } from '../../client/players.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Party } from '../../ui/Party.tsx';
import css from './island.module.css';

interface Props {
  island: Island;
  source: DeviceSource;
  onPlayAgain(): void;
}

/** Whoever won, the island has been played through, and that is celebrated. Its stars are saved, seen or not. */
export default function IslandEnd({ island, source, onPlayAgain }: Props) {
  const [open, setOpen] = useState(false);
  const child = ownerOf(source);
  const earned = starsAt(child?.stars ?? [], island);
  const next = ISLANDS[ISLANDS.indexOf(island) + 1];

  function celebrate() {
    setOpen(true);
    chime('party');
  }

  return (
    <>
      <Button onClick={onPlayAgain}>{t('again')}</Button>
      <Button look="primary" big class={css.prize} data-focus onClick={celebrate}>
        {t('yourStars')}
        {STARS.map((star) => (
          <StarSign key={star} earned={earned.includes(star)} />
        ))}
      </Button>
      {open && (
        <Dialog title={voyage(`island.${island.animal}`)} onClose={() => setOpen(false)}>
          <Party />
          <Speech speaker={<Animal animal={island.animal} />}>
            {next ? t('farewell', { island: voyage(`island.${next.animal}`) }) : t('finished')}
          </Speech>
          <StarList island={island} child={child} />
          <LinkButton look="primary" big data-focus href={routes.home()}>
            {t(next ? 'sailOn' : 'map')}
          </LinkButton>
        </Dialog>
      )}
    </>
  );
}
