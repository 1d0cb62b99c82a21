import './sums.css';
import type { ComponentChildren } from 'preact';
import { useContext, useEffect, useId, useRef, useState } from 'preact/hooks';
import { MAX_ANSWER_LENGTH, readAnswer } from '../../../arithmetic/answer.ts';
import { announce } from '../../ui/announce.ts';
import { Settled } from '../../ui/Question.tsx';
import { t } from './words.ts';

interface Props {
  /** The sum without its equals sign: `10 × 4`. */
  expression: string;
  /** Shown under the sum. */
  message?: string;
  /** The ids of what a screen reader should say along with the sum. */
  describedBy?: string;
  /** Resolves to `true` if the field should be emptied for another try. */
  onAnswer(answer: number, typed: string): boolean | Promise<boolean>;
  children?: ComponentChildren;
}

const DIGITS = [...'1234567890'];
// No sum in the game needs more, and 713 for 56 + 27 is a slip worth recognising, as is 1013.
const KEYPAD_DIGITS = 4;

/** An answer field with our own keypad, so that a tablet's keyboard never covers the board. */
export function AnswerPad({ expression, message, describedBy, onAnswer, children }: Props) {
  const [typed, setTyped] = useState('');
  const [notANumber, setNotANumber] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const checking = useRef(false);
  const tried = useRef(false);
  const settled = useContext(Settled);
  const id = useId();

  // A child who has clicked elsewhere and starts typing still means the answer.
  useEffect(() => {
    const catchDigit = ({ key, target }: KeyboardEvent) => {
      if (/^\d$/.test(key) && !(target instanceof HTMLInputElement)) field.current?.focus();
    };
    addEventListener('keydown', catchDigit);
    return () => removeEventListener('keydown', catchDigit);
  }, []);

  async function check(event: Event) {
    event.preventDefault();
    if (checking.current) return;
    const answer = readAnswer(typed);
    if (answer === undefined) {
      // This is the second half of a double tap, and must not cover the reply to the first.
      if (typed === '' && (tried.current || !settled)) return;
      setNotANumber(true);
      announce(t('notANumber'));
      field.current?.select();
      return;
    }
    setNotANumber(false);
    checking.current = true;
    if (await onAnswer(answer, typed)) {
      setTyped('');
      tried.current = true;
    }
    checking.current = false;
  }

  function type(text: string) {
    setTyped(text);
    setNotANumber(false);
  }

  // Keys are left out of the tab order, and leave the focus in the field: a keyboard has digits of its own.
  const keepFocus = (event: Event) => event.preventDefault();
  const key = (change: (before: string) => string) => ({
    tabIndex: -1,
    onMouseDown: keepFocus,
    onClick({ detail: taps }: MouseEvent) {
      // Only the tail of a double tap is ignored: dropping a quick child's first digit would make a slip of a right answer.
      if (taps > 1 && !settled && typed === '') return;
      type(change(/^\d*$/.test(typed) ? typed : '').slice(0, KEYPAD_DIGITS));
    },
  });

  return (
    <form class="answer-pad" onSubmit={check} autocomplete="off">
      <div class={expression.length > 12 ? 'equation long' : 'equation'}>
        <label for={id}>{`${expression} =`}</label>
        <input
          id={id}
          ref={field}
          data-focus
          inputMode="none"
          maxLength={MAX_ANSWER_LENGTH}
          value={typed}
          aria-describedby={describedBy || undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <p class="answer-message">{notANumber ? t('notANumber') : message}</p>
      <fieldset class="keypad" aria-label={t('keypad')}>
        {DIGITS.map((digit) => (
          <button key={digit} type="button" class={`key key-${digit}`} {...key((before) => before + digit)}>
            {digit}
          </button>
        ))}
        <button type="button" class="key key-erase" aria-label={t('erase')} {...key((before) => before.slice(0, -1))}>
          <svg viewBox="0 0 28 20" aria-hidden="true">
            <path d="M9 2h17v16H9l-7-8zM14 7l6 6m0-6l-6 6" />
          </svg>
        </button>
        <button type="submit" class="primary key-check" onMouseDown={keepFocus}>
          {t('check')}
        </button>
      </fieldset>
      {children}
    </form>
  );
}
