import dolphin from '@twemoji/svg/1f42c.svg';
import whale from '@twemoji/svg/1f433.svg';
import { ISLANDS, type Island, isOpen, STARS, starsAt, type Voyage } from '../../../coach/voyage.ts';
import type { Animal as Kind } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { lookOf } from '../../board/voyage/looks.ts';
import { StarSign } from '../../board/voyage/StarSign.tsx';
import { t } from '../../board/voyage/words.ts';
import css from './chart.module.css';

/** Where each island lies, in hundredths of the map. */
const PLACES = [
  [8, 92],
  [6, 40],
  [33, 4],
  [47, 56],
  [74, 96],
  [94, 50],
  [72, 4],
] as const;
const ROUTE = 'M8 92Q0 66 6 40T33 4Q48 16 47 56T74 96Q94 92 94 50T72 4';

interface Props {
  voyage: Voyage;
  /** Where the boat is. */
  next: Island;
  sailor: Kind | undefined;
  onPick(island: Island): void;
}

/** The voyage as a map. */
export function Chart({ voyage, next, sailor, onPick }: Props) {
  const at = ISLANDS.indexOf(next);
  const [x, y] = PLACES[at] ?? PLACES[0];
  const [fromX, fromY] = PLACES[at - 1] ?? [x - 6, y];
  return (
    <nav class={css.chart} aria-label={t('title')}>
      <svg class={css.route} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={ROUTE} />
      </svg>
      <img class={css.creature} style={{ left: '62%', top: '28%' }} src={dolphin} alt="" />
      <img class={css.creature} style={{ left: '98%', top: '98%' }} src={whale} alt="" />
      {ISLANDS.map((island, index) => {
        const { animal } = island;
        const { sight, colours } = lookOf(island);
        const stars = starsAt(voyage, island);
        const open = isOpen(voyage, island);
        return (
          <button
            key={animal}
            type="button"
            class={`${css.island} ${colours}`}
            style={{ left: `${PLACES[index]?.[0]}%`, top: `${PLACES[index]?.[1]}%` }}
            aria-label={`${t(`island.${animal}`)}, ${open ? t('stars', { count: stars.length }) : t('notYet')}`}
            aria-current={island === next ? 'step' : undefined}
            data-closed={!open || undefined}
            onClick={() => onPick(island)}
          >
            <span class={css.stars}>
              {stars.length > 0 && STARS.map((star) => <StarSign key={star} earned={stars.includes(star)} />)}
            </span>
            <span class={css.land}>
              <img src={sight} alt="" />
              <Animal animal={animal} />
            </span>
            <span class={css.name}>{t(`island.${animal}`)}</span>
          </button>
        );
      })}
      <div key={at} class={css.boat} style={{ '--to': `${x}%, ${y}%`, '--from': `${fromX}%, ${fromY}%` }}>
        <span>
          {sailor && <Animal animal={sailor} />}
          <svg viewBox="0 0 72 84" aria-hidden="true">
            <path d="M55 2Q24 10 14 34h41z" fill="#fffdf7" />
            <path d="M57 0h4v62h-4z" fill="#1f2a48" />
            <path d="M0 62h72q-6 22-22 22H22Q6 84 0 62" fill="#c2410c" />
          </svg>
        </span>
      </div>
    </nav>
  );
}
