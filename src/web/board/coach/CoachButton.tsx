import { useEffect, useState } from 'preact/hooks';
import type { Position } from '../../../coach/position.ts';
import { common } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const AskCoach = lazy(() => import('./AskCoach.tsx'), { optional: true });
/** By now the board has stopped moving, and a child is still reading the question. */
const IDLE_MS = 1000;

/** For a seat at Hit or Stay; `position` has its reading scored. The advice is got ready while the child thinks. */
export function CoachButton(asked: { position: Position; mayChange: boolean }) {
  const [stage, setStage] = useState<'busy' | 'idle' | 'asking'>('busy');
  useEffect(() => {
    const timer = setTimeout(() => setStage((now) => (now === 'busy' ? 'idle' : now)), IDLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setStage('asking')}>
        {common('askCoach')}
      </Button>
      {stage !== 'busy' && <AskCoach {...asked} open={stage === 'asking'} onClose={() => setStage('idle')} />}
    </>
  );
}
