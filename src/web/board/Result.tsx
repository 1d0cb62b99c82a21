import type { ComponentChildren } from 'preact';
import type { Outcome } from '../../rules/outcome.ts';
import type { View } from '../../table/view.ts';
import { nameOf } from '../messages/common.ts';
import { Animal } from '../parts/Animal.tsx';
import { Stars } from './Stars.tsx';
import { isWinner, verdictOf } from './verdict.ts';

export function Result({ view, outcome, aside }: { view: View; outcome: Outcome; aside: ComponentChildren }) {
  const { who, why, match } = verdictOf(view, outcome);
  const shown = match ? view.hands : view.hands.filter((hand) => isWinner(view, hand));
  return (
    <>
      <h2>{who}</h2>
      <p>{why}</p>
      {aside}
      <div class="stage">
        <ul class={match ? 'podium of-match' : 'podium'}>
          {shown.map(({ chair, player, stars }) => (
            <li key={chair} class={!match || view.champions.includes(chair) ? 'champion' : undefined}>
              <Animal animal={player.animal} />
              <span>{nameOf(player)}</span>
              <Stars count={match ? stars : 1} />
            </li>
          ))}
        </ul>
        {match && <h3>{match}</h3>}
      </div>
    </>
  );
}
