import { writeSum } from '../../../arithmetic/sum.ts';
import { PlayingCard } from '../../board/pieces/PlayingCard.tsx';
import { Button } from '../../ui/Button.tsx';
import { pairNames } from './Panels.tsx';
import css from './puzzle.module.css';
import { t } from './words.ts';
import type { Progress } from './working.ts';

/** The puzzle's cards, large enough for the back of a classroom, with what has been worked out under each pair. */
export function Pairs({ progress: { slots, task }, onChange }: { progress: Progress; onChange(pair: number): void }) {
  return (
    <div class={css.puzzle}>
      <p class={'sum' in task ? css.asideFromSum : undefined}>{t('goal')}</p>
      <ol class={css.pairs} style={{ '--pairs': slots.length }}>
        {slots.map(({ pair, cards, choices, reading, solved }) => (
          <li key={pair} aria-current={('slot' in task && task.slot.pair === pair) || undefined}>
            <PlayingCard card={cards[0]} small />
            <PlayingCard card={cards[1]} small />
            <p translate={false}>{reading ? `${writeSum(reading)} = ${solved ? reading.value : '?'}` : '?'}</p>
            {reading &&
              choices.length > 1 &&
              task.type !== 'missed' &&
              !(task.type === 'choose' && task.slot.pair === pair) && (
                <Button aria-label={t('change.pair', pairNames(cards))} onClick={() => onChange(pair)}>
                  {t('change')}
                </Button>
              )}
          </li>
        ))}
      </ol>
    </div>
  );
}
