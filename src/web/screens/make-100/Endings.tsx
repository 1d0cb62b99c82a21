import { useEffect } from 'preact/hooks';
import { GRADES, type Grade } from '../../../coach/puzzles.ts';
import type { Reading } from '../../../rules/readings.ts';
import { TARGET } from '../../../rules/round.ts';
import { SavedFor } from '../../game/players/SavedFor.tsx';
import { chime } from '../../game/sounds.ts';
import { unbroken } from '../../game/sums/Maths.tsx';
import { Button } from '../../ui/Button.tsx';
import { Party } from '../../ui/Party.tsx';
import { PUZZLER, type Run } from './run.ts';
import { pairNames } from './task-words.ts';
import { t } from './words.ts';
import { type Slot, totalOf } from './working.ts';

const TRIES_SHOWN = 3;

interface MissedProps {
  said: string;
  slots: readonly Slot[];
  tried: readonly number[][];
  onChange(pair: number): void;
  onClue(): void;
}

export function Missed({ said, slots, tried, onChange, onClue }: MissedProps) {
  const changeable = [...slots.entries()].filter(([, { choices }]) => choices.length > 1);
  return (
    <div class="desk-panel stack">
      <h2>{said}</h2>
      <div class="puzzle-changes">
        {changeable.map(([pair, { cards }], index) => (
          <Button key={pair} class="gold" data-focus={index === 0 || undefined} onClick={() => onChange(pair)}>
            {t('change.pair', pairNames(cards))}
          </Button>
        ))}
      </div>
      <div class="soft">
        <h3>{t('tried')}</h3>
        {tried.slice(-TRIES_SHOWN).map((values) => (
          <p key={`${values}`}>{`${values.join(' + ')} = ${totalOf(values)}`}</p>
        ))}
      </div>
      <Button class="puzzle-foot" onClick={onClue}>
        {t('clue')}
      </Button>
    </div>
  );
}

export function Made({ way, run, onNext }: { way: Reading[]; run: Run; onNext(grade: Grade): void }) {
  const harder = GRADES[GRADES.indexOf(run.grade) + 1];
  useEffect(() => chime('party'), []);
  return (
    <div class="desk-panel stack puzzle-party">
      <Party />
      <p class="puzzle-medal" aria-hidden="true">
        {TARGET}
      </p>
      <h2>{t('made')}</h2>
      <p class="puzzle-equation">{`${unbroken(way)} =\u00a0${TARGET}`}</p>
      <p class="soft">{t('made.count', { count: run.made })}</p>
      <Button class="primary big puzzle-foot" data-focus onClick={() => onNext(run.grade)}>
        {t('next')}
      </Button>
      <div class="button-row">
        {harder && <Button onClick={() => onNext(harder)}>{t('harder')}</Button>}
        <SavedFor activity={run.id} player={PUZZLER} />
      </div>
    </div>
  );
}
