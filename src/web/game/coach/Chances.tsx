import './coach.css';
import { writeSum } from '../../../arithmetic/sum.ts';
import { type Figure, figureOf } from '../../../coach/figures.ts';
import type { Choice, RangedOption } from '../../../coach/odds.ts';
import { common } from '../../messages/common.ts';
import { t } from './words.ts';

export function choiceName(choice: Choice): string {
  return choice.type === 'score' ? writeSum(choice.reading) : common(choice.type);
}

/** A bar for each option's chance of winning. */
export function Chances({ options, best }: { options: readonly RangedOption[]; best?: RangedOption | undefined }) {
  return (
    <figure class="chances">
      <figcaption class="soft">{t('chances')}</figcaption>
      <ul>
        {options.map((option) => (
          <li key={choiceName(option.choice)} class={option === best ? 'best' : undefined}>
            <strong>{choiceName(option.choice)}</strong>
            <span class="chances-bar">
              <span style={{ width: `${100 * option.chance}%` }} />
            </span>
            <span>{inWords(figureOf(option))}</span>
          </li>
        ))}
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
