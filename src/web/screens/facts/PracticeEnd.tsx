import { useEffect } from 'preact/hooks';
import type { Practice } from '../../../arithmetic/practice.ts';
import { writeEquation } from '../../../arithmetic/sum.ts';
import { t } from '../../game/players/words.ts';
import { chime } from '../../game/sounds.ts';
import { routes } from '../../routes.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Party } from '../../ui/Party.tsx';
import { Mark } from './Mark.tsx';

export function PracticeEnd({ practice, kept, onMore }: { practice: Practice; kept: boolean; onMore(): void }) {
  const facts = practice.questions.filter(({ again }) => !again);
  const missed = facts.some(({ first }) => first === 'missed');
  const cheer = t('finished', { count: facts.length });
  useEffect(() => {
    announce(cheer);
    chime('party');
  }, []);
  return (
    <>
      <Party />
      <h2>{cheer}</h2>
      <ul class="facts-chips">
        {facts.map(({ sum, first }) => {
          const standing = first === 'right' ? 'known' : 'owed';
          return (
            <li key={writeEquation(sum)} class={standing}>
              <Mark standing={standing} />
              {writeEquation(sum)}
              <span class="unseen">{t(standing)}</span>
            </li>
          );
        })}
      </ul>
      <p>{t(missed ? (kept ? 'finished.comeBack' : 'finished.workedOut') : 'finished.allRight')}</p>
      <div class="button-row">
        <Button class="primary big" data-focus onClick={onMore}>
          {t('practiseMore')}
        </Button>
        <a class="button big" href={kept ? routes.facts() : routes.home()}>
          {t(kept ? 'seeFacts' : 'done')}
        </a>
      </div>
    </>
  );
}
