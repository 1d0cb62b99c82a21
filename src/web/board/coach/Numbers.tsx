import { certainty, figureOf } from '../../../coach/figures.ts';
import { type Option, overCount } from '../../../coach/odds.ts';
import type { Choice, Position } from '../../../coach/position.ts';
import { gameOf } from '../../../rules/games.ts';
import { common } from '../../messages/common.ts';
import { asRead, pierWords, showSum } from '../../messages/numbers.ts';
import { HitOrStay } from '../pieces/HitOrStay.tsx';
import css from './coach.module.css';
import { t } from './words.ts';

export function choiceName(choice: Choice): string {
  return choice.type === 'score' ? showSum(choice.reading) : common(choice.type);
}

export function ChoiceLabel({ choice }: { choice: Choice }) {
  return choice.type === 'score' ? showSum(choice.reading) : <HitOrStay choice={choice.type} />;
}

interface Props {
  position: Position;
  options: readonly Option[] | undefined;
  best: Option | undefined;
  /** Adds the exact count of hits that go over. */
  withRisk: boolean;
  /** Drawn ready in a shut dialog, where the keyboard must not stop. */
  outOfSight?: boolean;
}

/** The figures behind the coach's sentence, one tap away. */
export function Numbers({ position, options = [], best, withRisk, outOfSight }: Props) {
  const { aim, round } = position;
  const game = gameOf(round);
  const { end, bonus } = game.pier;
  const most = aim === 'win' ? 100 : end + bonus;
  return (
    <details>
      <summary tabIndex={outOfSight ? -1 : undefined}>{t('numbers')}</summary>
      {withRisk && <p>{t('risk.exact', { ...overCount(round), ...pierWords(game) })}</p>}
      <figure class={css.figures}>
        <figcaption>{t(`figures.${aim}`)}</figcaption>
        <ul class={css.bars}>
          {options.map((option) => {
            const figure = figureOf(position, option);
            return (
              <li key={choiceName(option.choice)} class={option === best ? css.best : undefined}>
                <strong>
                  <ChoiceLabel choice={option.choice} />
                </strong>
                <span class={css.bar}>
                  <span style={{ width: `${(100 * figure) / most}%` }} />
                </span>
                <span>
                  {aim === 'win'
                    ? chanceInWords(figure)
                    : planksInWords(asRead(game, figure), certainty(position, option) === 'never')}
                </span>
              </li>
            );
          })}
        </ul>
      </figure>
    </details>
  );
}

function chanceInWords(hundredths: number): string {
  if (hundredths === 0 || hundredths === 100) return t(hundredths ? 'chance.always' : 'chance.never');
  if (hundredths < 1 || hundredths > 99) return t(hundredths < 1 ? 'chance.tiny' : 'chance.huge');
  return t('chance', { hundredths });
}

function planksInWords(planks: number, isLost: boolean): string {
  return planks === 0 && isLost ? t('planks.none') : t('planks', { planks });
}
