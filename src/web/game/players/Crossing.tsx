import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Attempt, type HelpLevel, isRight, startsWithPicture, type Try } from '../../../arithmetic/attempt.ts';
import { type Sum, writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import type { Player } from '../../../table/players.ts';
import { newId } from '../../platform/random.ts';
import { announce, hush, readAloud } from '../../ui/announce.ts';
import { Question } from '../../ui/Question.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { chime } from '../sounds.ts';
import '../sums/desk.css';
import { SumPad } from '../sums/SumPad.tsx';
import styles from './crossing.module.css';
import { t } from './words.ts';

const STONES_SHOWN = 10;

interface Props {
  /** Names this run of sums, and begins the name of each of its questions. */
  id: string;
  player: Pick<Player, 'id' | 'animal'>;
  sums: readonly Sum[];
  /** How many have been answered. */
  done: number;
  help?: HelpLevel;
  tables?: readonly number[];
  /** Said until the first is answered. */
  opening: string;
  note?: string;
  /** Called for every try. The caller counts a right one as done. */
  onAttempt(attempt: Attempt): void;
  /** More buttons for the answer pad. */
  buttons?: ComponentChildren;
  /** Shown when all are done. */
  children?: ComponentChildren;
}

/** A run of sums as stepping stones across the bay: a warm-up, a practice, or homework's facts. */
export function Crossing({ id, player, sums, done, help = 'self', tables, note, onAttempt, ...shown }: Props) {
  const [last, sum] = [sums[done - 1], sums[done]];
  const question = `${id}/${done}`;
  useEffect(() => {
    if (sum) readAloud(`${writeSum(sum)} =`);
  }, [question]);

  function onTry(asked: Sum, made: Try, answer: number): boolean {
    const attempt = { ...made, id: newId(), player: player.id, question, sum: asked, answer, at: Date.now() };
    hush();
    if (isRight(attempt)) {
      announce(t('yes', { equation: writeEquation(asked) }));
      chime('solved');
    }
    onAttempt(attempt);
    return true;
  }

  return (
    <Question name={question} class={sum ? 'desk' : 'stack'}>
      <div class={`desk-scene ${styles.bay}`}>
        <p key={done}>{last ? t('yes', { equation: writeEquation(last) }) : shown.opening}</p>
        <Stones all={sums.length} done={done} animal={player.animal} />
      </div>
      {sum ? (
        <SumPad
          key={question}
          question={question}
          sum={sum}
          withPicture={startsWithPicture(sum, help, tables)}
          note={note}
          onTry={(made, answer) => onTry(sum, made, answer)}
        >
          {shown.buttons}
        </SumPad>
      ) : (
        shown.children
      )}
    </Question>
  );
}

/** A stone for each sum, and then the pier. */
function Stones({ all, done, animal }: { all: number; done: number; animal: Player['animal'] }) {
  const from = Math.max(0, Math.min(done - (done % STONES_SHOWN), all - STONES_SHOWN));
  const places = [...Array(all + 1).keys()].slice(from, from + STONES_SHOWN + 1);
  return (
    <div class={styles.stones} role="img" aria-label={t('trail', { done, all })}>
      {places.map((place) => (
        <span key={place} class={place === all ? styles.pier : undefined} data-passed={place < done || undefined}>
          {place === done && <Animal animal={animal} />}
        </span>
      ))}
    </div>
  );
}
