import './coach.css';
import { writeSum } from '../../../arithmetic/sum.ts';
import type { Choice, Option } from '../../../coach/odds.ts';
import { common } from '../../messages/common.ts';
import { t } from './words.ts';

export function choiceName(choice: Choice): string {
  return choice.type === 'score' ? writeSum(choice.reading) : common(choice.type);
}

/** A bar for each option's chance of winning. */
export function Chances({ options, best }: { options: readonly Option[]; best?: Option | undefined }) {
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
            <span>{chanceInWords(option.chance)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function chanceInWords(chance: number): string {
  if (chance === 0 || chance === 1) return t(chance ? 'chance.always' : 'chance.never');
  const hundredths = Math.round(100 * chance);
  if (hundredths === 0) return t('chance.tiny');
  return hundredths === 100 ? t('chance.huge') : t('chance', { hundredths });
}
