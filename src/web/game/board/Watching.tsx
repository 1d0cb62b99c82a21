import { useState } from 'preact/hooks';
import { answerTo, type Sum, writeSum } from '../../../arithmetic/sum.ts';
import { rankOf } from '../../../rules/cards.ts';
import type { Step } from '../../../table/step.ts';
import { nameOf } from '../../messages/common.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { AnswerPad } from '../sums/AnswerPad.tsx';
import { madeHundred } from './narration.ts';
import type { QuestionProps } from './question.ts';
import { Bubble, DealerAsks, Working } from './Working.tsx';
import { t } from './words.ts';

/** Someone else's turn, with their working shown as they do it. */
export function Watching({ view, step, aside }: QuestionProps & { step: Extract<Step, { seat: unknown }> }) {
  const player = view.state.players[step.chair];
  return (
    <>
      <h2>{t(madeHundred(view.state) ? 'hundred' : 'turnOf', { name: nameOf(player) })}</h2>
      {aside}
      <div class="stage">
        {step.type !== 'decide' && step.type !== 'draw' && <Animal animal={player.animal} />}
        {step.type === 'choose' && <p>{t('thinking', { a: rankOf(step.pair[0]), b: rankOf(step.pair[1]) })}</p>}
        {'reading' in step && <Working step={step} />}
        {step.type === 'over' && <p>{t('over', { total: step.total })}</p>}
        {step.type === 'decide' && <DealerAsks view={view} step={step} />}
        {step.type === 'draw' && <Bubble speaker={player}>{t('hitPlease')}</Bubble>}
      </div>
    </>
  );
}

interface PlayAlongProps {
  name: string;
  sum: Sum;
  /** Called with whether the child got it. */
  onDone(right: boolean): void;
  onStop(): void;
}

/** A waiting child's go at someone else's sum. It is just for fun: nothing is recorded or sent. */
export function PlayAlong({ name, sum, onDone, onStop }: PlayAlongProps) {
  const [wrong, setWrong] = useState<number>();

  function onAnswer(answer: number) {
    const right = answer === answerTo(sum);
    announce(right ? t('playAlong.right') : t('playAlong.wrong', { answer }));
    if (right) onDone(true);
    else setWrong(answer);
    return !right;
  }

  return (
    <>
      <h2>{t('playAlong.ask', { name })}</h2>
      <AnswerPad
        expression={writeSum(sum)}
        message={wrong === undefined ? '' : t('playAlong.wrong', { answer: wrong })}
        onAnswer={onAnswer}
      >
        <div class="button-row">
          <Button onClick={onStop}>{t('playAlong.stop')}</Button>
          <Button onClick={() => onDone(false)}>{t('playAlong.show')}</Button>
        </div>
      </AnswerPad>
    </>
  );
}
