import { clsx } from 'clsx/lite';
import { bridgeOf, SPAN_PLANKS, SPANS } from '../../../classroom/lessons/course.ts';
import { ISLANDS } from '../../../coach/voyage.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { sea } from '../../ui/Layout.tsx';
import css from './Bridge.module.css';
import { t } from './words.ts';

/** The class goal: everyone's planks, laid from island to island. It names nobody. Its parent's font size sets its height. */
export function Bridge({ planks, slim }: { planks: number; slim?: boolean }) {
  const { finished, laid, toNextIsland } = bridgeOf(planks);
  return (
    <figure class={clsx(sea, css.bridge, slim && css.slim)}>
      <figcaption aria-live="polite">
        <b>{t('bridge', { planks })}</b> <span>{t('bridge.next', { planks: toNextIsland, finished })}</span>
      </figcaption>
      <div class={css.crossing} style={{ '--laid': laid / (SPANS * SPAN_PLANKS) }}>
        {finished > 0 && <div class={clsx(css.planks, css.earlier)} />}
        <div class={css.planks} />
        {ISLANDS.slice(0, SPANS + 1).map(({ animal }, place) => (
          <span key={animal} class={css.island} data-reached={planks >= place * SPAN_PLANKS || undefined}>
            <Animal animal={animal} />
          </span>
        ))}
      </div>
    </figure>
  );
}
