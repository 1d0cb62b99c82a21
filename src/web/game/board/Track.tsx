import './track.css';
import { DEALER_MINIMUM, isOver, TARGET } from '../../../rules/round.ts';
import type { HandView } from '../../../table/view.ts';
import { Animal } from '../pieces/Animal.tsx';
import { t } from './words.ts';

const TICKS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const OVER_SPOT = 106;
const END = 111;
const at = (total: number) => ({ left: `${(total / END) * 100}%` });
const spotOf = ({ total }: HandView) => (isOver(total ?? 0) ? OVER_SPOT : (total ?? 0));

export function Track({ hands }: { hands: readonly HandView[] }) {
  const inOrder = [...hands].sort((a, b) => spotOf(a) - spotOf(b) || a.chair - b.chair);

  /** Pawns that stand close together lean apart, so that each can be seen. */
  function lean(hand: HandView): number {
    const crowd = inOrder.filter((other) => Math.abs(spotOf(other) - spotOf(hand)) <= 3);
    return crowd.indexOf(hand) - (crowd.length - 1) / 2;
  }

  return (
    <div class="track" role="img" aria-label={t('track')}>
      <div class="track-rail">
        {TICKS.map((tick) => (
          <span key={tick} class={`tick tick-${tick}`} style={at(tick)}>
            <span>
              {tick}
              {tick === DEALER_MINIMUM && <span class="tick-name"> · {t('track.dealer')}</span>}
            </span>
          </span>
        ))}
        <span class="tick tick-over" style={at(OVER_SPOT)}>
          <span>{t('track.over')}</span>
        </span>
        {[...hands]
          .sort((a, b) => a.chair - b.chair)
          .map((hand) => (
            <span
              key={hand.chair}
              class={`pawn ${hand.seat} ${hand.status}`}
              style={{ translate: `${(spotOf(hand) / END) * 100}cqw`, '--lean': lean(hand) }}
            >
              <span key={hand.total} class={hand.total === TARGET ? 'pin dancing' : 'pin'}>
                <Animal animal={hand.player.animal} />
              </span>
            </span>
          ))}
      </div>
    </div>
  );
}
