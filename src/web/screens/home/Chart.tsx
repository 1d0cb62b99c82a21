import dolphin from '@twemoji/svg/1f42c.svg';
import { FIRST_ISLAND, ISLANDS, type Island, isFinished, isOpen, starsAt } from '../../../coach/voyage.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { lookOf } from '../../board/voyage/looks.ts';
import { StarSign } from '../../board/voyage/StarSign.tsx';
import { t } from '../../board/voyage/words.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { lazy } from '../../ui/lazy.tsx';
import css from './chart.module.css';

/** Where each island lies, and last the open sea, in hundredths of the map. */
const PLACES = [
  [8, 92],
  [6, 40],
  [33, 4],
  [47, 56],
  [74, 96],
  [94, 50],
  [72, 4],
  [38, 100],
] as const;
const ROUTE = 'M8 92Q0 66 6 40T33 4Q48 16 47 56T74 96Q94 92 94 50T72 4';

const SeaSign = lazy(() => import('./SeaSign.tsx'), { optional: true });

interface Props {
  child: DevicePlayer | undefined;
  /** Where the boat is. */
  next: Island | 'sea';
  onPick(place: Island | 'sea'): void;
}

/** The voyage as a map. */
export function Chart({ child, next, onPick }: Props) {
  const voyage = child?.stars ?? [];
  const at = next === 'sea' ? ISLANDS.length : ISLANDS.indexOf(next);
  const [x, y] = PLACES[at] ?? PLACES[0];
  const [fromX, fromY] = PLACES[at - 1] ?? [x - 6, y];
  return (
    <nav class={css.chart} aria-label={t('title')}>
      <svg class={css.route} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={ROUTE} />
      </svg>
      <img class={css.creature} style={{ left: '62%', top: '28%' }} src={dolphin} alt="" />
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
            aria-label={`${t(`island.${animal}`)}, ${open ? t('stars', { count: stars }) : t('notYet')}`}
            aria-current={island === next ? 'step' : undefined}
            data-closed={!open || undefined}
            onClick={() => onPick(island)}
          >
            <span class={css.stars}>
              {open && child && [0, 1, 2].map((star) => <StarSign key={star} earned={star < stars} />)}
            </span>
            <span class={css.land}>
              <img src={sight} alt="" />
              <Animal animal={animal} />
            </span>
            <span class={css.name}>{t(`island.${animal}`)}</span>
          </button>
        );
      })}
      {isFinished(voyage, FIRST_ISLAND) && <SeaSign best={child?.best} isNext={next === 'sea'} onPick={onPick} />}
      <div key={at} class={css.boat} style={{ '--to': `${x}%, ${y}%`, '--from': `${fromX}%, ${fromY}%` }}>
        <span>
          {child && <Animal animal={child.animal} />}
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
