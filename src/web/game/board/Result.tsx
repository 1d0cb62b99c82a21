import type { ComponentChildren } from 'preact';
import type { Outcome } from '../../../rules/outcome.ts';
import type { Snapshot } from '../../../table/connection.ts';
import type { View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { SavedForSeats } from '../players/SavedFor.tsx';
import { Stars } from './Stars.tsx';
import { isWinner, verdictOf } from './verdict.ts';
import { t } from './words.ts';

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

interface Props {
  view: View;
  snapshot: Snapshot;
  /** "Next round" or "Play again", if this device may. */
  onward: (() => void) | undefined;
  onLookBack(): void;
}

export function ResultButtons({ view, snapshot: { mine }, onward, onLookBack }: Props) {
  return (
    <>
      {onward && (
        <Button class="primary big" data-focus onClick={onward}>
          {t(view.step.type === 'game-over' ? 'playAgain' : 'nextRound')}
        </Button>
      )}
      <div class="button-row">
        <Button onClick={onLookBack}>{t('lookBack')}</Button>
      </div>
      <SavedForSeats state={view.state} mine={mine} />
    </>
  );
}
