import trophy from '@twemoji/svg/1f3c6.svg';
import { useState } from 'preact/hooks';
import type { TableState } from '../../../table/state.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { chime } from '../../board/sounds.ts';
import { t } from '../../board/voyage/island-words.ts';
import { roundAtSea, tripAfterRound } from '../../client/open-sea.ts';
import { ownerOf } from '../../client/players.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Party } from '../../ui/Party.tsx';
import { childsSource } from './award.ts';
import css from './ending.module.css';
import { playOn } from './play-on.ts';

/** The way on from a round of the open sea: the next round, or with no lifebuoy left the trip's score. */
export default function SeaEnd({ state }: { state: TableState }) {
  const [open, setOpen] = useState(false);
  const child = ownerOf(childsSource(state));
  if (!child) return null;
  const trip = tripAfterRound(state);
  const { best = 0 } = child;
  const isBest = trip.planks > 0 && trip.planks >= best;

  function goOn() {
    if (child && trip.lifebuoys > 0) return playOn(state, roundAtSea(child, trip));
    setOpen(true);
    if (isBest) chime('party');
  }

  return (
    <>
      <Button look="primary" big data-focus onClick={goOn}>
        {t(trip.lifebuoys > 0 ? 'sea.next' : 'sea.score')}
      </Button>
      {open && (
        <Dialog title={t(isBest ? 'sea.newBest' : 'sea.over')} onClose={() => setOpen(false)}>
          {isBest && <Party />}
          <div class={css.stage}>
            <div class={css.hero}>
              <Animal animal={child.animal} />
              {isBest && <img src={trophy} alt="" />}
            </div>
            <b>{t('sea.planks', { planks: trip.planks })}</b>
          </div>
          <p class={css.news}>
            {t('sea.rounds', { rounds: trip.round - 1 })} {best > trip.planks && t('sea.best', { best })}
          </p>
          <LinkButton href={routes.home()}>{t('map')}</LinkButton>
          <Button look="primary" big data-focus onClick={() => playOn(state, roundAtSea(child))}>
            {t('sea.again')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
