import trophy from '@twemoji/svg/1f3c6.svg';
import star from '@twemoji/svg/1f31f.svg';
import { writeExpression } from '../../../arithmetic/sum.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import type { Snapshot } from '../../../table/connection.ts';
import type { View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Verbatim } from '../../ui/Text.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { Maths } from '../sums/Maths.tsx';
import type { BoardProps } from './Board.tsx';
import css from './Panel.module.css';
import type { Parts } from './question.ts';
import { Sentence } from './Sentence.tsx';
import { Stars } from './Stars.tsx';
import { isWinner, verdictOf } from './verdict.ts';
import { t } from './words.ts';

const SavedForSeats = lazy(async () => ({ default: (await import('../players/SavedFor.tsx')).SavedForSeats }), {
  optional: true,
});

interface Ways extends Pick<BoardProps, 'onPlayAgain' | 'ending' | 'pupils'> {
  snapshot: Snapshot;
  /** Only if this device may. */
  nextRound: (() => void) | undefined;
  onLookBack(): void;
}

/** Who won and why, each hand as one true equation, and the ways on. */
export function result(
  view: View,
  outcome: Outcome,
  { snapshot, nextRound, onPlayAgain, ending, pupils, onLookBack }: Ways,
): Parts {
  const { who, why, match } = verdictOf(view, outcome);
  const last = view.step.type === 'game-over';
  const onward = last ? onPlayAgain : nextRound;
  const own = last && ending?.(view);
  const cheered = view.hands.filter((hand) => (match ? view.champions.includes(hand.chair) : isWinner(view, hand)));
  return {
    heading: who,
    beside: (
      <>
        <div class={css.winners}>
          <div>
            {cheered.map(({ chair, player }) => (
              <Animal key={chair} animal={player.animal} />
            ))}
            <img src={match ? trophy : star} alt="" />
          </div>
        </div>
        <Sentence view={view} text={why} />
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
        {match && (
          <h3>
            <Sentence view={view} text={match} />
          </h3>
        )}
      </>
    ),
    body: (
      <>
        {/* A class's record is the server's, and has its own way to put a wrong name right. */}
        {!pupils?.length && <SavedForSeats state={view.state} mine={snapshot.mine} />}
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
