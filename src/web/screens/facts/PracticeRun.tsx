import './practice.css';
import { useState } from 'preact/hooks';
import { isRight, type Try } from '../../../arithmetic/attempt.ts';
import { writeFacts } from '../../../arithmetic/facts.ts';
import { afterAttempt, factsToPractise, startPractice } from '../../../arithmetic/practice.ts';
import { NO_PROGRESS } from '../../../arithmetic/progress.ts';
import { type Sum, writeEquation } from '../../../arithmetic/sum.ts';
import { changeRegister } from '../../client/facts/kept.ts';
import { AT_PRACTICE, seenAt, whoIsAt } from '../../client/facts/presence.ts';
import { credit, type KeptChild } from '../../client/facts/register.ts';
import { t } from '../../game/players/words.ts';
import { chime } from '../../game/sounds.ts';
import { SumPad } from '../../game/sums/SumPad.tsx';
import { newId, secureRandom } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { announce } from '../../ui/announce.ts';
import { Question } from '../../ui/Question.tsx';
import { PracticeEnd } from './PracticeEnd.tsx';
import { type SavedPractice, SavedPracticeSchema } from './saved-practice.ts';
import { Trail } from './Trail.tsx';

const inHand = stored({ name: 'practice', version: 1, schema: SavedPracticeSchema, lasts: 'tab' });

/** One short practice, of a link's facts or else the child's own. With no child, nobody is credited. */
export function PracticeRun({ child, linked }: { child: KeptChild | undefined; linked: readonly Sum[] }) {
  const purpose = `${child?.id ?? ''} ${writeFacts(linked)}`;
  const fresh = (): SavedPractice => ({
    id: newId(),
    purpose,
    ...startPractice(linked.length > 0 ? linked : factsToPractise(child ?? NO_PROGRESS, secureRandom)),
  });
  const [practice, setPractice] = useState(() => {
    const kept = inHand.read();
    return kept?.purpose === purpose ? kept : keep(fresh());
  });
  const { questions, done } = practice;
  const asked = questions[done];
  const last = questions[done - 1];
  const question = `${practice.id}/${done}`;

  function onTry(sum: Sum, made: Try, answer: number): boolean {
    const attempt = { ...made, id: newId(), player: child?.id ?? '', question, sum, answer, at: Date.now() };
    if (child) {
      // After a long gap this empties the place, and the screen asks again who is playing.
      const stillHere = whoIsAt(AT_PRACTICE)?.id;
      seenAt(AT_PRACTICE, stillHere);
      if (!stillHere) return false;
      if (!asked?.first) changeRegister((before) => credit(before, child.id, [attempt]));
    }
    setPractice(keep({ ...practice, ...afterAttempt(practice, attempt) }));
    if (isRight(attempt)) {
      announce(t('yes', { equation: writeEquation(sum) }));
      chime('solved');
    }
    return true;
  }

  return (
    <Question name={question} class={asked ? 'desk' : 'desk practice-finished'}>
      <div class="panel desk-scene">
        <Trail practice={practice} animal={child?.animal ?? 'frog'} />
        {asked ? (
          <p key={done} class="practice-cheer">
            {last ? !asked.first && t('yes', { equation: writeEquation(last.sum) }) : t('noHurry')}
          </p>
        ) : (
          <PracticeEnd practice={practice} kept={child !== undefined} onMore={() => setPractice(keep(fresh()))} />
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

function keep(practice: SavedPractice): SavedPractice {
  inHand.write(practice.done < practice.questions.length ? practice : undefined);
  return practice;
}
