import { clsx } from 'clsx/lite';
import { Fragment } from 'preact';
import type { View } from '../../../table/view.ts';
import { common, nameOf } from '../../messages/common.ts';
import { asRead, showTotal } from '../../messages/numbers.ts';
import { VisuallyHidden } from '../../ui/Text.tsx';
import { Animal } from '../pieces/Animal.tsx';
import css from './Lengths.module.css';
import { keptInWords } from './verdict.ts';
import { t } from './words.ts';

/** A match's planks, laid end to end for each player, the longest first. */
export default function Lengths({ view }: { view: View }) {
  const hands = [...view.hands].sort((a, b) => b.planks - a.planks);
  const { game } = view;
  const length = (planks: number) => ({ width: `${(100 * planks) / (hands[0]?.planks || 1)}%` });
  return (
    <ol class={css.lengths}>
      {hands.map(({ chair, player, seat, rounds, planks }) => (
        <li key={chair} data-seat={seat} data-won={view.champions.includes(chair) || undefined}>
          <Animal animal={player.animal} />
          <span class={css.name} translate={false}>
            {nameOf(player)}
          </span>{' '}
          <div
            class={clsx(css.track, planks === 0 && css.noPlanks)}
            role="img"
            aria-label={rounds
              .map((kept, place) => t('read.round', { round: place + 1, kept: keptInWords(game, kept) }))
              .join(' ')}
            translate={false}
          >
            {rounds.map(({ stood, bonus }, place) => (
              <Fragment key={place}>
                {stood > 0 ? (
                  <span class={place % 2 ? css.tint : css.paint} style={length(stood)}>
                    {showTotal(game, stood)}
                  </span>
                ) : (
                  <span class={css.lifebuoy} />
                )}
                {bonus > 0 && (
                  <span
                    class={clsx(css.bonus, bonus >= 100 && css.long)}
                    style={length(bonus)}
                  >{`+${showTotal(game, bonus)}`}</span>
                )}
              </Fragment>
            ))}
          </div>{' '}
          <strong data-planks={planks}>
            <VisuallyHidden>{common('planks', { count: asRead(game, planks) })}</VisuallyHidden>
            <span aria-hidden="true">{showTotal(game, planks)}</span>
          </strong>
        </li>
      ))}
    </ol>
  );
}
