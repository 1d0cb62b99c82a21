import './practice.css';
import { useEffect, useState } from 'preact/hooks';
import { isRight, type Try } from '../../arithmetic/attempt.ts';
import { writeFacts } from '../../arithmetic/facts.ts';
import { afterAttempt, factsToPractise, type Practice, startPractice } from '../../arithmetic/practice.ts';
import { NO_PROGRESS } from '../../arithmetic/progress.ts';
import { type Sum, writeEquation } from '../../arithmetic/sum.ts';
import type { Animal as Kind } from '../../table/players.ts';
import { chime } from '../board/sounds.ts';
import { newId, randomPick } from '../device/ids.ts';
import { stored } from '../device/storage.ts';
import { Animal } from '../parts/Animal.tsx';
import { Button } from '../parts/Button.tsx';
import { Party } from '../parts/Party.tsx';
import { Question } from '../parts/Question.tsx';
import { announce } from '../shell/announce.ts';
import { SumPad } from '../sums/SumPad.tsx';
import { Mark } from './FactGrid.tsx';
import { changeRegister } from './kept.ts';
import { AT_PRACTICE, seenAt, whoIsAt } from './presence.ts';
import { credit, type KeptChild } from './register.ts';
import { type Sitting, SittingSchema } from './sitting.ts';
import { t } from './words.ts';

const inHand = stored({ name: 'practice', version: 1, schema: SittingSchema, lasts: 'tab' });

/** One short practice, of a link's facts or else the child's own. With no child, nobody is credited. */
export function PracticeRun({ child, linked }: { child: KeptChild | undefined; linked: readonly Sum[] }) {
  const purpose = `${child?.id ?? ''} ${writeFacts(linked)}`;
  const fresh = (): Sitting => ({
    id: newId(),
    purpose,
    ...startPractice(linked.length > 0 ? linked : factsToPractise(child ?? NO_PROGRESS, randomPick)),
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
          <Summary practice={sitting} kept={child !== undefined} onMore={() => setSitting(keep(fresh()))} />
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

const STONES_SHOWN = 12;

/** Stepping stones, one a question, with the child's animal on the one being asked. */
function Trail({ practice: { questions, done }, animal }: { practice: Practice; animal: Kind }) {
  const from = Math.max(0, Math.min(done - (done % STONES_SHOWN), questions.length - STONES_SHOWN));
  const stones = [...questions.keys(), questions.length].slice(from, from + STONES_SHOWN + 1);
  return (
    <div class="practice-trail" role="img" aria-label={t('trail', { done, all: questions.length })}>
      {stones.map((stone) => (
        <span key={stone} class={stone < done ? 'passed' : undefined}>
          {stone === done && <Animal animal={animal} />}
          {stone < done && <Mark standing="known" />}
          {stone > done && stone === questions.length && (
            <svg class="practice-flag" viewBox="0 0 20 20" aria-hidden="true">
              <path d="M5 19V2l12 4.5L5 11" />
            </svg>
          )}
        </span>
      ))}
    </div>
  );
}

function Summary({ practice, kept, onMore }: { practice: Practice; kept: boolean; onMore(): void }) {
  const facts = practice.questions.filter(({ again }) => !again);
  const missed = facts.some(({ first }) => first === 'missed');
  const cheer = t('finished', { count: facts.length });
  useEffect(() => {
    announce(cheer);
    chime('party');
  }, []);
  return (
    <>
      <Party />
      <h2>{cheer}</h2>
      <ul class="facts-chips">
        {facts.map(({ sum, first }) => {
          const standing = first === 'right' ? 'known' : 'owed';
          return (
            <li key={writeEquation(sum)} class={standing}>
              <Mark standing={standing} />
              {writeEquation(sum)}
              <span class="unseen">{t(standing)}</span>
            </li>
          );
        })}
      </ul>
      <p>{t(missed ? (kept ? 'finished.comeBack' : 'finished.workedOut') : 'finished.allRight')}</p>
      <div class="button-row">
        <Button class="primary big" data-focus onClick={onMore}>
          {t('practiseMore')}
        </Button>
        <a class="button big" href={kept ? '#/facts' : '#/'}>
          {t(kept ? 'seeFacts' : 'done')}
        </a>
      </div>
    </>
  );
}
