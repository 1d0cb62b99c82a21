import type { Snapshot } from '../../table/connection.ts';
import type { View } from '../../table/view.ts';
import { Button } from '../parts/Button.tsx';
import { lazy } from '../parts/lazy.tsx';
import { t } from './words.ts';

const KeepFacts = lazy(() => import('../facts/KeepFacts.tsx'), { optional: true });

interface Props {
  view: View;
  snapshot: Snapshot;
  /** "Next round" or "Play again", if this device may. */
  onward: (() => void) | undefined;
  onLookBack(): void;
}

export function ResultButtons({ view, snapshot: { mine, attempts }, onward, onLookBack }: Props) {
  const people = view.state.players.filter(({ id }) => mine.includes(id));
  return (
    <>
      {onward && (
        <Button class="primary big" data-focus onClick={onward}>
          {t(view.step.type === 'game-over' ? 'playAgain' : 'nextRound')}
        </Button>
      )}
      <div class="button-row">
        <Button onClick={onLookBack}>{t('lookBack')}</Button>
        {attempts.length > 0 && <KeepFacts players={people} attempts={attempts} />}
      </div>
    </>
  );
}
