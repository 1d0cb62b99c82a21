import { useLayoutEffect, useState } from 'preact/hooks';
import { WARM_UP_LENGTH, warmUpFacts } from '../../learning/next-facts.ts';
import { startPractice } from '../../learning/practice.ts';
import type { Player } from '../../table/players.ts';
import type { Scenery } from '../board/pier/Seaside.tsx';
import { t } from '../board/players/words.ts';
import type { Learner } from '../client/learner.ts';
import { today } from '../client/players.ts';
import type { WarmUpRun } from '../client/warm-up.ts';
import { nameOf } from '../messages/common.ts';
import { newId } from '../platform/random.ts';
import { Button } from '../ui/Button.tsx';
import { PracticeRun, PracticeTitle } from './PracticeRun.tsx';

/** Long enough to see the last hop. */
const ARRIVAL_MS = 700;

interface Props {
  player: Player;
  /** The facts are chosen once, from what they know at first. */
  learner: Learner;
  /** Whether to say whose it is, as on a shared device. */
  named: boolean;
  /** They have typed sums since their last move, and are asked one fewer. */
  hasJustTyped: boolean;
  scenery?: Scenery;
  resume?: WarmUpRun;
  onProgress(run: WarmUpRun): void;
  onDone(): void;
}

/** A few facts that a child missed, or that are due. One that is missed waits for the next warm-up. */
export default function WarmUp({ named, hasJustTyped, resume, onProgress, onDone, ...shown }: Props) {
  const { knowledge, settings } = shown.learner;
  const [run, setRun] = useState(
    () =>
      resume ?? {
        id: newId(),
        sums: warmUpFacts(knowledge, today(), settings.tables, WARM_UP_LENGTH - Number(hasJustTyped)),
        done: 0,
      },
  );
  const { id, sums, done } = run;

  useLayoutEffect(() => {
    onProgress(run);
    const timer = done === sums.length ? setTimeout(onDone, done && ARRIVAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [done]);

  if (sums.length === 0) return null;

  return (
    <PracticeRun
      {...shown}
      practice={{ ...startPractice(sums), id, done }}
      onProgress={(next) => setRun({ ...run, done: next.done })}
      opening={t('warmUp.go')}
      top={<PracticeTitle>{named ? t('warmUp.for', { name: nameOf(shown.player) }) : t('warmUp')}</PracticeTitle>}
      buttons={<Button onClick={onDone}>{t('skip')}</Button>}
    >
      {done > 0 && <h2>{t('warmUp.done')}</h2>}
    </PracticeRun>
  );
}
