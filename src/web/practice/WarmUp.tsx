import { useLayoutEffect, useState } from 'preact/hooks';
import { type Attempt, isRight } from '../../arithmetic/attempt.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import { warmUpFacts } from '../../learning/next-facts.ts';
import type { HelpLevel } from '../../learning/settings.ts';
import type { Player } from '../../table/players.ts';
import type { Scenery } from '../board/pier/Seaside.tsx';
import { t } from '../board/players/words.ts';
import { today } from '../client/players.ts';
import type { WarmUpRun } from '../client/warm-up.ts';
import { nameOf } from '../messages/common.ts';
import { newId } from '../platform/random.ts';
import { Button } from '../ui/Button.tsx';
import { Crossing, CrossingTitle } from './Crossing.tsx';

/** Long enough to see the last hop. */
const ARRIVAL_MS = 700;

interface Props {
  player: Player;
  /** From this device, or from the child's class. The facts are chosen once, from what it is at first. */
  knowledge: Knowledge;
  tables?: readonly number[];
  help?: HelpLevel;
  /** Whether to say whose it is, as on a shared device. */
  named?: boolean;
  scenery?: Scenery;
  resume?: WarmUpRun;
  onProgress(run: WarmUpRun): void;
  onAttempt(attempt: Attempt): void;
  onDone(): void;
}

/** Up to three facts that are due for a child. */
export function WarmUp({ knowledge, named, resume, onProgress, onAttempt, onDone, ...child }: Props) {
  const [run, setRun] = useState(
    () => resume ?? { id: newId(), sums: warmUpFacts(knowledge, today(), child.tables), done: 0 },
  );
  const { id, sums, done } = run;
  useLayoutEffect(() => {
    onProgress(run);
    const timer = done === sums.length ? setTimeout(onDone, done && ARRIVAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [done]);

  if (sums.length === 0) return null;

  function answer(attempt: Attempt) {
    onAttempt(attempt);
    if (isRight(attempt)) setRun({ ...run, done: done + 1 });
  }

  return (
    <Crossing
      {...child}
      id={id}
      sums={sums}
      done={done}
      opening={t('warmUp.go')}
      top={<CrossingTitle>{named ? t('warmUp.for', { name: nameOf(child.player) }) : t('warmUp')}</CrossingTitle>}
      onAttempt={answer}
      buttons={<Button onClick={onDone}>{t('skip')}</Button>}
    >
      {done > 0 && <h2>{t('warmUp.done')}</h2>}
    </Crossing>
  );
}
