import trophy from '@twemoji/svg/1f3c6.svg';
import star from '@twemoji/svg/1f31f.svg';
import { writeExpression } from '../../arithmetic/sum.ts';
import type { View } from '../../table/view.ts';
import { nameOf } from '../messages/common.ts';
import { Verbatim } from '../ui/Text.tsx';
import css from './Podium.module.css';
import { Animal } from './pieces/Animal.tsx';
import { Stars } from './Stars.tsx';
import { Maths } from './sums/Maths.tsx';
import { isWinner } from './verdict.ts';

/** The winners of the round, or at its end of the match, and each hand as one true equation. */
export default function Podium({ view, ofMatch }: { view: View; ofMatch: boolean }) {
  const cheered = view.hands.filter((hand) => (ofMatch ? view.champions.includes(hand.chair) : isWinner(view, hand)));
  return (
    <>
      <div class={css.winners}>
        <div>
          {cheered.map(({ chair, player }) => (
            <Animal key={chair} animal={player.animal} />
          ))}
          <img src={ofMatch ? trophy : star} alt="" />
        </div>
      </div>
      <ul class={css.podium}>
        {view.hands.map((hand) => (
          <li key={hand.chair} data-won={cheered.includes(hand) || undefined}>
            <Animal animal={hand.player.animal} />
            <strong>
              <Verbatim>{nameOf(hand.player)}</Verbatim> <Stars count={hand.stars} />
            </strong>
            {hand.total !== null && (
              <p data-expression>
                <Maths
                  text={`${writeExpression(hand.pairs.flatMap(({ reading }) => reading ?? []))} = ${hand.total}`}
                />
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
