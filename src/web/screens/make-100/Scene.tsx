import { writeSum } from '../../../arithmetic/sum.ts';
import { TARGET } from '../../../rules/round.ts';
import { PlayingCard } from '../../game/pieces/PlayingCard.tsx';
import { Button } from '../../ui/Button.tsx';
import { pairNames } from './task-words.ts';
import { t } from './words.ts';
import type { Slot, Task } from './working.ts';

interface Props {
  slots: readonly Slot[];
  task: Task;
  onChange(pair: number): void;
}

/** The pairs, with what the child has worked out under each. */
export function Scene({ slots, task, onChange }: Props) {
  const ended = task.type === 'missed' || task.type === 'made';
  return (
    <div class="panel desk-scene">
      <p class="puzzle-goal">{t('goal')}</p>
      <ol class="puzzle-pairs" style={{ '--pairs': slots.length }}>
        {slots.map(({ cards, choices, reading, solved }, pair) => {
          const live = 'pair' in task && task.pair === pair;
          const fixed = choices.length === 1 || ended || (live && task.type === 'choose');
          return (
            <li key={cards[0]} aria-current={live || undefined} style={{ '--place': pair }}>
              <div class="puzzle-cards">
                <PlayingCard card={cards[0]} />
                <PlayingCard card={cards[1]} />
              </div>
              <p>
                {reading && <span>{`${writeSum(reading)} = `}</span>}
                <strong key={solved && reading?.value}>{solved ? reading?.value : '?'}</strong>
              </p>
              {!fixed && (
                <Button
                  class="quiet"
                  aria-label={t(reading ? 'change.pair' : 'pick.pair', pairNames(cards))}
                  onClick={() => onChange(pair)}
                >
                  {t(reading ? 'change' : 'pick')}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {/* Laid end to end any sooner, the values would give the total away. */}
      <Bars values={ended ? task.way.map(({ value }) => value) : []} total={ended ? task.total : 0} />
    </div>
  );
}

function Bars({ values, total }: { values: number[]; total: number }) {
  const share = (length: number) => `${(100 * length) / Math.max(total, TARGET * 1.15)}%`;
  return (
    <div class="puzzle-bars" aria-hidden="true">
      {values.map((value, place) => (
        <span key={place} style={{ width: share(value), '--place': place }}>
          {value >= Math.max(total, TARGET) / 14 && value}
        </span>
      ))}
      <b style={{ left: share(TARGET) }}>{TARGET}</b>
    </div>
  );
}
