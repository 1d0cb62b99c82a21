import type { Outcome } from '../../rules/outcome.ts';
import type { View } from '../../table/view.ts';
import { Button } from '../ui/Button.tsx';
import { Row } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Soft } from '../ui/Text.tsx';
import type { BoardProps } from './Board.tsx';
import type { Parts } from './Scene.tsx';
import { Sentence } from './Sentence.tsx';
import { verdictOf } from './verdict.ts';
import { t } from './words.ts';

const Podium = lazy(() => import('./Podium.tsx'), { optional: true });
const Lengths = lazy(() => import('./Lengths.tsx'), { optional: true });

interface Ways extends Pick<BoardProps, 'onPlayAgain' | 'ending' | 'savedFor'> {
  /** Only if this device may. */
  nextRound: (() => void) | undefined;
  onLookBack(): void;
}

/** Who won and why, and the ways on. */
export function result(
  view: View,
  outcome: Outcome,
  { nextRound, onPlayAgain, ending, savedFor, onLookBack }: Ways,
): Parts {
  const { who, why, match } = verdictOf(view, outcome);
  const last = view.step.type === 'game-over';
  const onward = last ? onPlayAgain : nextRound;
  const own = last && ending?.(view);
  return {
    heading: match || who,
    beside: match ? (
      <>
        <Lengths view={view} />
        <Soft>
          <Sentence view={view} text={`${t('lastRound')} ${why}`} />
        </Soft>
      </>
    ) : (
      <>
        <Sentence view={view} text={why} />
        <Podium view={view} />
      </>
    ),
    body: (
      <>
        {savedFor}
        <Row fill gap={2}>
          <Button onClick={onLookBack}>{t('lookBack')}</Button>
          {own}
          {!own && onward && (
            <Button look="primary" big data-focus onClick={onward}>
              {t(last ? 'playAgain' : 'nextRound')}
            </Button>
          )}
        </Row>
      </>
    ),
  };
}
