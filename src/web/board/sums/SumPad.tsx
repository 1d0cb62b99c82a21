import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Try, tryIn } from '../../../arithmetic/attempt.ts';
import type { Rung } from '../../../arithmetic/ladder.ts';
import { afterAsking, afterWrongAnswer, helpShownAt } from '../../../arithmetic/ladder.ts';
import { answerTo, type Sum, stepIn, writeSum } from '../../../arithmetic/sum.ts';
import { startsWithPicture } from '../../../learning/settings.ts';
import { OPERATION } from '../../../rules/operations.ts';
import { helpWith } from '../../client/hints.ts';
import type { Learner } from '../../client/learner.ts';
import { showNumber, showSum } from '../../messages/numbers.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { lazy, lazyModule } from '../../ui/lazy.tsx';
import { AnswerPad } from './AnswerPad.tsx';
import { Maths } from './Maths.tsx';
import css from './sums.module.css';
import { useStopwatch } from './use-stopwatch.ts';
import { t } from './words.ts';

/** The pictures and the replies to slips, which a right answer never needs. */
const Hint = lazy(() => import('./Hint.tsx'), { optional: true });
const hintWords = lazyModule(() => import('./hint-words.ts'));

const replyTo = (sum: Sum, answer: number, rung: Rung) =>
  hintWords.loaded.value?.replyToSlip(sum, answer, rung) ?? t('wrong.again', { answer: showNumber(answer) });

interface Props {
  /** Hints build on what they know, and their settings may open the picture from the start. */
  learner: Learner;
  /** Names this asking of the sum. */
  question: string;
  sum: Sum;
  /** Shown under the sum until there is something else to say. */
  note?: ComponentChildren;
  /** The id of the words that say whose sum it is. */
  askedBy?: string;
  /** Called for right and wrong answers alike. Resolves to `false` if the try was not taken and should be sent again. */
  onTry(made: Try, answer: number): boolean | Promise<boolean>;
  /** More buttons, under the keypad. */
  children?: ComponentChildren;
}

/** Asks one sum, with help that grows a step at each wrong answer. It stays mounted for the next. */
export function SumPad({ learner, question, sum, note, askedBy = '', onTry, children }: Props) {
  const { id, knowledge, settings } = learner;
  const withPicture = startsWithPicture(sum, settings);
  const { given, give, noteSolved } = helpWith(id, question, writeSum(sum));
  const rung = withPicture && helpShownAt(given.rung) === 'none' ? 'picture' : given.rung;
  const help = helpShownAt(rung);
  const asking = `${id} ${question} ${writeSum(sum)}`;
  const stopTiming = useStopwatch(asking);
  // Fetched while the child reads the sum. If it fails, asking for a hint says so.
  useEffect(() => {
    for (const part of [Hint, hintWords]) part.preload();
  }, []);

  function giveHelp(next: Rung, asked: number, lastWrong?: number) {
    give(next, asked, lastWrong);
    const reply = lastWrong === undefined ? [] : [replyTo(sum, lastWrong, next)];
    const hint =
      helpShownAt(next) === help ? [] : (hintWords.loaded.value?.hintLines(sum, next === 'worked', knowledge) ?? []);
    announce([...reply, ...hint].map((line) => (/\d$/.test(line) ? `${line}.` : line)).join(' '));
  }

  async function onAnswer(answer: number, typed: string) {
    // A try that follows a wrong one is not a first try, even on a page that was opened since.
    const seconds = given.lastWrong === undefined ? stopTiming() : undefined;
    await afterPaint();
    const taken = await onTry(tryIn({ typed, help, hints: given.hints, seconds }), answer);
    if (!taken) return 'not-taken';
    if (answer === answerTo(sum)) {
      noteSolved();
      return 'right';
    }
    // With the picture open from the start, the first slip still earns a plain second try.
    giveHelp(withPicture && given.rung === 'fresh' ? 'picture' : afterWrongAnswer(rung), 0, answer);
    return 'wrong';
  }

  function askForHint(event: MouseEvent) {
    giveHelp(afterAsking(rung), given.hints + 1);
    (event.target as HTMLButtonElement).form?.querySelector('input')?.focus();
  }

  const quiet = help === 'worked' ? t('nowType') : note;
  const message = given.lastWrong === undefined ? quiet : replyTo(sum, given.lastWrong, rung);
  return (
    <>
      {help !== 'none' && <Hint key={asking} knowledge={knowledge} sum={sum} worked={help === 'worked'} />}
      <AnswerPad
        asking={asking}
        expression={showSum(stepIn(sum))}
        decimal={OPERATION[sum.op].tenths !== 'none'}
        message={typeof message === 'string' ? <Maths text={message} /> : message}
        describedBy={withPicture ? `${askedBy} hint-words` : askedBy}
        onAnswer={onAnswer}
        corner={
          // Disabled rather than removed, so that its neighbour does not slide under a second tap.
          <Button once class={css.hintKey} aria-label={t('hint')} disabled={help === 'worked'} onClick={askForHint}>
            {t('hintTitle')}
          </Button>
        }
      >
        {children}
      </AnswerPad>
    </>
  );
}
