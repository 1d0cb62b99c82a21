import { writeSum } from '../../../arithmetic/sum.ts';
import { figureOf } from '../../../coach/figures.ts';
import type { Choice } from '../../../coach/odds.ts';
import { common } from '../../messages/common.ts';
import css from './coach.module.css';
import { t } from './words.ts';

export function choiceName(choice: Choice): string {
  return choice.type === 'score' ? writeSum(choice.reading) : common(choice.type);
}

/** A bar for each option's chance of winning. The part that the coach is unsure of is hatched. */
export function Chances({ options, best }: { options: readonly RangedOption[]; best?: RangedOption | undefined }) {
  return (
    <figure>
      <figcaption>{t('chances')}</figcaption>
      <ul class={css.bars}>
        {options.map((option) => {
          const figure = figureOf(option);
          return (
            <li key={choiceName(option.choice)} class={option === best ? css.best : undefined}>
              <strong>{choiceName(option.choice)}</strong>
              <span class={css.bar}>
                <span style={{ width: `${figure.low}%` }} />
                <span style={{ width: `${figure.high - figure.low}%` }} />
              </span>
              <span>{inWords(figure)}</span>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}

function inWords({ low, high }: Figure): string {
  if (low < high) return t('chance.range', { low, high });
  if (low === 0 || low === 100) return t(low ? 'chance.always' : 'chance.never');
  if (low < 1 || low > 99) return t(low < 1 ? 'chance.tiny' : 'chance.huge');
  return t('chance', { hundredths: low });
}
