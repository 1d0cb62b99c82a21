import type { Practice } from '../../../arithmetic/practice.ts';
import type { Animal as Kind } from '../../../table/players.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/players/words.ts';
import { Mark } from './Mark.tsx';

const STONES_SHOWN = 12;

/** Stepping stones, one a question, with the child's animal on the one being asked. */
export function Trail({ practice: { questions, done }, animal }: { practice: Practice; animal: Kind }) {
  const from = Math.max(0, Math.min(done - (done % STONES_SHOWN), questions.length - STONES_SHOWN));
  const stones = [...questions.keys(), questions.length].slice(from, from + STONES_SHOWN + 1);
  return (
    <div class="practice-trail" role="img" aria-label={t('trail', { done, all: questions.length })}>
      {stones.map((stone) => (
        <span key={stone} class={stone < done ? 'passed' : undefined}>
          {stone === done && <Animal animal={animal} />}
          {stone < done && <Mark standing="known" />}
          {stone > done && stone === questions.length && (
            <svg class="practice-flag" viewBox="0 0 20 20" aria-hidden="true">
              <path d="M5 19V2l12 4.5L5 11" />
            </svg>
          )}
        </span>
      ))}
    </div>
  );
}
