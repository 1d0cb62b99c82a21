import { clsx } from 'clsx/lite';
import { bridgeOf, SPAN_PLANKS, SPANS } from '../../../classroom/lessons/course.ts';
import { ISLANDS } from '../../../coach/voyage.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { sea } from '../../ui/Layout.tsx';
import css from './Bridge.module.css';
import { t } from './words.ts';

/** The class goal: everyone's planks, laid from island to island. It names nobody. Its parent's font size sets its height. */
export function Bridge({ planks }: { planks: number }) {
  const { finished, laid, toNextIsland } = bridgeOf(planks);
  return (
    <figure class={clsx(sea, css.bridge)}>
      <figcaption aria-live="polite">
        <b>{t('bridge', { planks })}</b> {t('bridge.next', { planks: toNextIsland, finished })}
      </figcaption>
      <div class={css.crossing} style={{ '--laid': laid / (SPANS * SPAN_PLANKS) }}>
        <div class={css.planks} />
        {ISLANDS.slice(0, SPANS + 1).map(({ animal }, place) => (
          <span key={animal} class={css.island} data-reached={laid >= place * SPAN_PLANKS || undefined}>
            <Animal animal={animal} />
          </span>
        ))}
      </div>
    </figure>
  );
}
