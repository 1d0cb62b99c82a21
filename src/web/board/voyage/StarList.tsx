import { LEVELS } from '../../../coach/position.ts';
import type { Island } from '../../../coach/voyage.ts';
import { nameOf } from '../../messages/common.ts';
import { VisuallyHidden } from '../../ui/Text.tsx';
import { t } from './island-words.ts';
import css from './prizes.module.css';
import { StarSign } from './StarSign.tsx';

/** An island's three stars: which a child has, and what the others ask for. */
export function StarList({ island, stars }: { island: Island; stars: number }) {
  return (
    <ul class={css.list}>
      {LEVELS.map((level, place) => (
        <li key={level} style={{ '--place': place }} data-earned={place < stars || undefined}>
          <StarSign earned={place < stars} />
          <p>
            <VisuallyHidden>{t(place < stars ? 'star.earned' : 'star.waiting')} </VisuallyHidden>
            {t(`star.${level}`, { animal: nameOf(island) })}
          </p>
        </li>
      ))}
    </ul>
  );
}
