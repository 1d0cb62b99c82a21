import trophy from '@twemoji/svg/1f3c6.svg';
import { isForPlanks } from '../../../table/settings.ts';
import type { View } from '../../../table/view.ts';
import { isWinner } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { showExpression, showTotal } from '../../messages/numbers.ts';
import { Verbatim } from '../../ui/Text.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { Maths } from '../sums/Maths.tsx';
import css from './Podium.module.css';
import { keptInWords } from './verdict.ts';

/** The winners of the round, each hand as one true equation, and in a match the planks that it keeps. */
export default function Podium({ view }: { view: View }) {
  const cheered = view.hands.filter((hand) => isWinner(view, hand));
  return (
    <>
      <div class={css.winners}>
        <div>
          {cheered.map(({ chair, player }) => (
            <Animal key={chair} animal={player.animal} />
          ))}
          <img src={trophy} alt="" />
        </div>
      </div>
      <ul class={css.podium}>
        {view.hands.map((hand) => (
          <li key={hand.chair} data-won={cheered.includes(hand) || undefined}>
            <Animal animal={hand.player.animal} />
            <strong>
              <Verbatim>{nameOf(hand.player)}</Verbatim>{' '}
              <span class={css.kept}>
                {isForPlanks(view.settings)
                  ? keptInWords(view.game, hand.rounds.at(-1))
                  : hand.total !== null && showTotal(view.game, hand.total)}
              </span>
            </strong>
            {hand.total !== null && (
              <p data-expression>
                <Maths
                  text={`${showExpression(hand.pairs.flatMap(({ reading }) => reading ?? []))} = ${showTotal(view.game, hand.total)}`}
                />
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
