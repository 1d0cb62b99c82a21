import { Button } from '../parts/Button.tsx';
import { Question } from '../parts/Question.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

/** The next thing to do, and the way to everything else. The room sees these too, so they name nobody. */
export function ProjectorControls({ view: { code, phase, paused, claims }, line }: Teaching) {
  const { give, refusal } = useOrders(line);
  return (
    <>
      <a class="button" href={`#/teach/${code}/lesson`}>
        {t('teachersView')}
        {claims.length > 0 && <span class="teach-mark urgent">{t('claims', { count: claims.length })}</span>}
      </a>
      <Question name={phase}>
        {phase === 'playing' ? (
          <Button once class={paused ? 'primary' : 'gold'} onClick={() => give({ type: 'pause', paused: !paused })}>
            {t(paused ? 'resume' : 'pause')}
          </Button>
        ) : (
          <Button class="primary big" onClick={() => give({ type: phase === 'lobby' ? 'start' : 'new-lesson' })}>
            {t(phase === 'lobby' ? 'start' : 'newLesson')}
          </Button>
        )}
      </Question>
      {refusal}
    </>
  );
}
