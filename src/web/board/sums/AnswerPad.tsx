import type { ComponentChildren } from 'preact';
import { useContext, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MAX_ANSWER_LENGTH, readAnswer } from '../../../arithmetic/answer.ts';
import { decimalMark } from '../../messages/numbers.ts';
import { announce, tellScreenReader } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { SETTLE_MS, Settled } from '../../ui/Question.tsx';
import { EraseSign } from '../pieces/EraseSign.tsx';
import css from './sums.module.css';
import { t } from './words.ts';

interface Props {
  /** Names this asking of the sum. The pad stays from one to the next, and so does the focus. */
  asking: string;
  /** The sum without its equals sign: `10 × 4`. */
  expression: string;
  /** Shown under the sum. */
  message: ComponentChildren;
  /** The ids of what a screen reader should say along with the sum. */
  describedBy: string;
  /** An answer that was `not-taken` stays in the field, to be sent again. */
  onAnswer(answer: number, typed: string): Promise<'right' | 'wrong' | 'not-taken'>;
  /** Whether the answer may have a decimal mark, which then gets a key. */
  decimal: boolean;
  /** A button for the keypad's spare corner. */
  corner: ComponentChildren;
  /** More buttons, under the keypad. */
  children?: ComponentChildren;
}

const DIGITS = [...'1234567890'];
// No sum in the game needs more, and 713 for 56 + 27 is a slip worth recognising, as is 1013.
const KEYPAD_DIGITS = 4;
/** Anything longer is a key held down, and no try at the sum. */
const LIKELY_ANSWER = /^-?[\d.]{1,6}$/;
const FINGER_PX = 30;

// The tap before a keypad appeared is on some other button, so it is noted for the whole page.
let lastTap: MouseEvent | undefined;
let tapBefore: MouseEvent | undefined;
addEventListener('click', (tap) => ([tapBefore, lastTap] = [lastTap, tap]), true);

/** By time and place, since an iPad never counts taps in `detail`. */
function isSecondOfDouble(tap: MouseEvent): boolean {
  if (!tapBefore || tap.timeStamp - tapBefore.timeStamp > SETTLE_MS) return false;
  return Math.hypot(tap.clientX - tapBefore.clientX, tap.clientY - tapBefore.clientY) < FINGER_PX;
}

/** An answer field with our own keypad, so that a tablet's keyboard never covers the board. */
export function AnswerPad({ asking, expression, message, describedBy, onAnswer, decimal, corner, children }: Props) {
  const [fault, setFault] = useState<'notANumber' | 'tooLong'>();
  // What is typed lives in the field alone, so that a key redraws nothing else.
  const field = useRef<HTMLInputElement>(null);
  const tries = useMemo(() => ({ checking: false, missed: false, solved: false }), [asking]);
  const latest = useRef(tries);
  const settled = useContext(Settled);
  const id = useId();

  /** An answer that has been sent stays on show until the reply, or the first key of the next. */
  function showAsSent(isSent: boolean) {
    field.current?.form?.toggleAttribute('data-taken', isSent);
  }
  const isSent = () => field.current?.form?.hasAttribute('data-taken');
  function clear() {
    if (field.current) field.current.value = '';
    showAsSent(false);
  }
  const clearSent = () => isSent() && clear();

  useLayoutEffect(() => {
    const before = latest.current;
    latest.current = tries;
    if (before === tries) return;
    // What was typed after an answer was sent is meant for this sum. What was typed for a sum that was taken away is not.
    if (isSent() || !(before.checking || before.solved)) clear();
    setFault(undefined);
  }, [tries]);

  // A screen reader hears the first sum as the focus arrives, and has to be told of the rest, after what led to them.
  const first = useRef(tries);
  useEffect(() => {
    if (tries === first.current) return;
    const about = describedBy.split(' ').map((part) => document.getElementById(part)?.textContent);
    queueMicrotask(() => tellScreenReader([...about, `${expression} =`].join(' ').trim()));
  }, [tries]);

  // A child who has clicked elsewhere and starts typing still means the answer.
  useLayoutEffect(() => {
    function catchKey({ key, target, metaKey, ctrlKey, altKey }: KeyboardEvent) {
      if (!(target instanceof Element) || target.matches('input, select, textarea')) return;
      // AltGr, which some keyboards need for digits, is reported as Ctrl and Alt together.
      const shortcut = (metaKey || (ctrlKey && !altKey)) && key !== 'v';
      const writes = /^(\S|Backspace|Process|Unidentified)$/u.test(key) && !shortcut;
      if (writes || (key === 'Enter' && !target.matches('button, a, summary'))) field.current?.focus();
    }
    addEventListener('keydown', catchKey);
    return () => removeEventListener('keydown', catchKey);
  }, []);

  async function check(event: Event) {
    event.preventDefault();
    const input = field.current;
    if (!input || tries.checking || isSent()) return;
    const typed = input.value;
    const answer = readAnswer(typed);
    if (answer === undefined || !LIKELY_ANSWER.test(String(answer))) {
      // This is the second half of a double tap, and must not cover the reply to the first.
      if (typed === '' && (tries.missed || !settled)) return;
      const found = answer === undefined ? 'notANumber' : 'tooLong';
      setFault(found);
      announce(t(found));
      input.select();
      return;
    }
    setFault(undefined);
    tries.checking = true;
    showAsSent(true);
    const verdict = await onAnswer(answer, typed);
    tries.checking = false;
    tries.solved = verdict === 'right';
    // A right answer stays on show until the next question, which over a network may have come first.
    if (tries.solved || latest.current !== tries) return;
    if (verdict === 'not-taken') return showAsSent(false);
    tries.missed = true;
    clearSent();
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches)
      input.animate({ transform: ['scale(0.85)', 'none'] }, 200);
  }

  // Keys are left out of the tab order, and leave the focus in the field: a keyboard has digits of its own.
  const keepFocus = (event: Event) => event.preventDefault();
  const key = (change: (before: string) => string) => ({
    tabIndex: -1,
    onMouseDown: keepFocus,
    onClick(tap: MouseEvent) {
      const input = field.current;
      clearSent();
      // Only the tail of a double tap is ignored: dropping a quick child's first digit would make a slip of a right answer.
      if (!input || (!settled && input.value === '' && isSecondOfDouble(tap))) return;
      input.value = change(fault || /[^\p{Nd}.,]/u.test(input.value) ? '' : input.value).slice(
        0,
        KEYPAD_DIGITS + Number(decimal),
      );
      setFault(undefined);
    },
  });

  return (
    <form class={css.pad} onSubmit={check} autocomplete="off">
      <div class={expression.length > 9 ? css.longEquation : css.equation} translate={false}>
        <label for={id} data-say>{`${expression} =`}</label>
        <span>
          <input
            id={id}
            ref={field}
            data-focus
            inputMode="none"
            maxLength={MAX_ANSWER_LENGTH}
            aria-describedby={describedBy || undefined}
            onBeforeInput={clearSent}
            onInput={() => setFault(undefined)}
          />
        </span>
      </div>
      <p class={css.message}>{fault ? t(fault) : message}</p>
      <fieldset class={css.keypad} data-decimal={decimal || undefined} aria-label={t('keypad')}>
        {DIGITS.map((digit) => (
          <button key={digit} type="button" translate={false} {...key((before) => before + digit)}>
            {digit}
          </button>
        ))}
        {corner}
        {decimal && (
          <button
            type="button"
            aria-label={t('point')}
            {...key((before) => (/[.,]/.test(before) ? before : (before || '0') + decimalMark()))}
          >
            {decimalMark()}
          </button>
        )}
        <button type="button" aria-label={t('erase')} {...key((before) => before.slice(0, -1))}>
          <EraseSign />
        </button>
        <Button type="submit" look="ink" class={css.check} onMouseDown={keepFocus}>
          {t('check')}
        </Button>
      </fieldset>
      {children && (
        <Row fill gap={2}>
          {children}
        </Row>
      )}
    </form>
  );
}
