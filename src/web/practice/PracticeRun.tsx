import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { isRight } from '../../arithmetic/attempt.ts';
import { answerTo, isSameSum, type Sum } from '../../arithmetic/sum.ts';
import { afterAttempt, type Practice } from '../../learning/practice.ts';
import type { Player } from '../../table/players.ts';
import { Animal } from '../board/pieces/Animal.tsx';
import { type Scenery, Seaside } from '../board/pier/Seaside.tsx';
import { t } from '../board/players/words.ts';
import type { Learner } from '../client/learner.ts';
import { showEquation, showNumber, showSum } from '../messages/numbers.ts';
import { announce, readAloud } from '../ui/announce.ts';
import { Question } from '../ui/Question.tsx';
import { PracticePad } from './PracticePad.tsx';
import css from './practice-run.module.css';

/** As many as fit side by side. A longer practice slides past. */
const PLACES_SHOWN = 4;

interface Props {
  player: Pick<Player, 'id' | 'animal'>;
  learner: Learner;
  /** Its `id` begins the name of each of its questions. */
  practice: Practice & { id: string };
  /** Called after every try, for the caller to keep. */
  onProgress(practice: Practice): void;
  /** Along the top of the screen. */
  top: ComponentChildren;
  scenery?: Scenery;
  /** Said until the first is answered. */
  opening?: string;
  /** More buttons for the answer pad. */
  buttons?: ComponentChildren;
  /** Shown when all are done. */
  children?: ComponentChildren;
}

/** A whole screen: a run of sums as stepping stones across the bay. It is a warm-up, a practice, or homework's facts. */
export function PracticeRun(props: Props) {
  const { player, learner, practice, onProgress, opening = t('noHurry'), ...shown } = props;
  const { id, questions, done } = practice;
  const sums = questions.map(({ sum }) => sum);
  const [last, sum] = [sums[done - 1], sums[done]];
  const question = `${id}/${done}`;
  // The last sum's "Yes!" must not stand over a wrong answer to this one.
  const [missed, setMissed] = useState<string>();

  useEffect(() => {
    if (sum) readAloud(`${showSum(sum)} =`);
  }, [question]);

  function onAttempt(attempt: Attempt) {
    if (isRight(attempt)) announce(t('yes', { equation: showEquation(attempt.sum) }));
    else setMissed(question);
    onProgress(afterAttempt(practice, attempt));
  }

  const pad = sum && (
    <PracticePad
      {...{ learner, question, sum, onAttempt }}
      player={player.id}
      note={questions[done]?.again && t('again')}
    >
      {shown.buttons}
    </PracticePad>
  );
  return (
    <Seaside
      top={shown.top}
      scenery={shown.scenery}
      panel={
        <Question name={question} class={css.question} data-question="fact">
          {pad ?? shown.children}
        </Question>
      }
    >
      <p key={done} class={css.says}>
        {last && missed !== question ? t('yes', { equation: showEquation(last) }) : opening}
      </p>
      <div class={css.bay}>
        <Stones sums={sums} done={done} animal={player.animal} />
        {sums.length >= PLACES_SHOWN && <p aria-hidden="true">{t('trail', { done, all: sums.length })}</p>}
      </div>
    </Seaside>
  );
}

export const PracticeTitle = ({ children }: { children: string }) => <h1 class={css.title}>{children}</h1>;

/** A stone for each sum, which shows its answer once that will not be asked again, and then the pier. */
function Stones({ sums, done, animal }: { sums: readonly Sum[]; done: number } & Pick<Player, 'animal'>) {
  const behind = Math.max(0, Math.min(done - 1, sums.length + 1 - PLACES_SHOWN));
  return (
    <div
      class={css.stones}
      style={{ transform: `translateX(${(-100 * behind) / PLACES_SHOWN}%)` }}
      role="img"
      aria-label={t('trail', { done, all: sums.length })}
    >
      {[...sums, undefined].map((sum, place) => (
        <div key={place}>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            {sum ? (
              <Stone
                label={sums.slice(done).some((later) => isSameSum(later, sum)) ? '?' : showNumber(answerTo(sum))}
                passed={place < done}
              />
            ) : (
              <PierEnd />
            )}
          </svg>
          {place === done && <Animal animal={animal} class={done > 0 ? css.hop : undefined} />}
        </div>
      ))}
    </div>
  );
}

function Stone({ label, passed }: { label: string; passed: boolean }) {
  return (
    <>
      <ellipse cx="50" cy="82" rx="47" ry="15" fill="var(--foam)" />
      <path d="M12 80q-2-22 20-27q18-4 36 0q22 5 20 27q-38 20-76 0" fill={passed ? '#ffd45e' : '#c3c9d6'} />
      <path d="M12 80q38 12 76 0q-38 22-76 0" fill={passed ? '#d9a521' : '#8b94a8'} />
      <text x="50" y="80" text-anchor="middle" font-size="20" font-weight="700" fill="#1f2a48">
        {label}
      </text>
    </>
  );
}

function PierEnd() {
  return (
    <>
      <path d="M20 66v24M54 66v24M88 66v24" stroke="var(--post)" stroke-width="7" stroke-linecap="round" />
      <path d="M8 64h100" stroke="var(--plank)" stroke-width="15" stroke-dasharray="11 1" />
      <path d="M84 57V16" stroke="var(--ink)" stroke-width="2" />
      <path d="M85 16l14 7l-14 7" fill="#c0232f" />
    </>
  );
}
