import './practice.css';
import { useState } from 'preact/hooks';
import { isRight, type Try } from '../../arithmetic/attempt.ts';
import { writeFacts } from '../../arithmetic/facts.ts';
import { afterAttempt, factsToPractise, startPractice } from '../../arithmetic/practice.ts';
import { NO_PROGRESS } from '../../arithmetic/progress.ts';
import { type Sum, writeEquation } from '../../arithmetic/sum.ts';
import { chime } from '../board/sounds.ts';
import { newId, secureRandom } from '../device/ids.ts';
import { stored } from '../device/storage.ts';
import { Question } from '../parts/Question.tsx';
import { announce } from '../shell/announce.ts';
import { SumPad } from '../sums/SumPad.tsx';
import { changeRegister } from './kept.ts';
import { PracticeEnd } from './PracticeEnd.tsx';
import { AT_PRACTICE, seenAt, whoIsAt } from './presence.ts';
import { credit, type KeptChild } from './register.ts';
import { type Sitting, SittingSchema } from './sitting.ts';
import { Trail } from './Trail.tsx';
import { t } from './words.ts';

const inHand = stored({ name: 'practice', version: 1, schema: SittingSchema, lasts: 'tab' });

/** One short practice, of a link's facts or else the child's own. With no child, nobody is credited. */
export function PracticeRun({ child, linked }: { child: KeptChild | undefined; linked: readonly Sum[] }) {
  const purpose = `${child?.id ?? ''} ${writeFacts(linked)}`;
  const fresh = (): Sitting => ({
    id: newId(),
    purpose,
    ...startPractice(linked.length > 0 ? linked : factsToPractise(child ?? NO_PROGRESS, secureRandom)),
  });
  const [sitting, setSitting] = useState(() => {
    const kept = inHand.read();
    return kept?.purpose === purpose ? kept : keep(fresh());
  });
  const { questions, done } = sitting;
  const asked = questions[done];
  const last = questions[done - 1];
  const question = `${sitting.id}/${done}`;

  function onTry(sum: Sum, made: Try, answer: number): boolean {
    const attempt = { ...made, id: newId(), player: child?.id ?? '', question, sum, answer, at: Date.now() };
    if (child) {
      // After a long gap this empties the place, and the screen asks again who is playing.
      const stillHere = whoIsAt(AT_PRACTICE)?.id;
      seenAt(AT_PRACTICE, stillHere);
      if (!stillHere) return false;
      if (!asked?.first) changeRegister((before) => credit(before, child.id, [attempt]));
    }
    setSitting(keep({ ...sitting, ...afterAttempt(sitting, attempt) }));
    if (isRight(attempt)) {
      announce(t('yes', { equation: writeEquation(sum) }));
      chime('solved');
    }
    return true;
  }

  return (
    <Question name={question} class={asked ? 'desk' : 'desk practice-finished'}>
      <div class="panel desk-scene">
        <Trail practice={sitting} animal={child?.animal ?? 'frog'} />
        {asked ? (
          <p key={done} class="practice-cheer">
            {last ? !asked.first && t('yes', { equation: writeEquation(last.sum) }) : t('noHurry')}
          </p>
        ) : (
          <PracticeEnd practice={sitting} kept={child !== undefined} onMore={() => setSitting(keep(fresh()))} />
        )}
      </div>
      {asked && (
        <SumPad
          key={question}
          question={question}
          sum={asked.sum}
          note={asked.again ? t('again') : undefined}
          onTry={(made, answer) => onTry(asked.sum, made, answer)}
        />
      )}
    </Question>
  );
}

function keep(sitting: Sitting): Sitting {
  inHand.write(sitting.done < sitting.questions.length ? sitting : undefined);
  return sitting;
}
