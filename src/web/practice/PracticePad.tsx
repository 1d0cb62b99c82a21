import type { ComponentProps } from 'preact';
import type { Attempt, Try } from '../../arithmetic/attempt.ts';
import { isRight } from '../../arithmetic/attempt.ts';
import { chime } from '../board/sounds.ts';
import { SumPad } from '../board/sums/SumPad.tsx';
import { newId } from '../platform/random.ts';
import { hush } from '../ui/announce.ts';

interface Props extends Omit<ComponentProps<typeof SumPad>, 'onTry'> {
  /** The id that the attempts are made under. */
  player: string;
  onAttempt(attempt: Attempt): void;
}

/** A sum that is asked away from any table, and so makes and records its own attempts. */
export function PracticePad({ player, onAttempt, ...pad }: Props) {
  const { learner, question, sum } = pad;

  function onTry(made: Try, answer: number): boolean {
    const attempt = { ...made, id: newId(), player, question, sum, answer, at: Date.now() };
    hush();
    if (isRight(attempt)) chime('solved');
    learner.record(attempt);
    onAttempt(attempt);
    return true;
  }
  return <SumPad {...pad} onTry={onTry} />;
}
