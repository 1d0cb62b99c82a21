import type { Problem } from '../../../classroom/lessons/lessons.ts';
import { closestIn } from '../../../classroom/lessons/lessons.ts';
import type { Game } from '../../../rules/games.ts';
import { PlayingCard } from '../../board/pieces/PlayingCard.tsx';
import type { PierPair } from '../../board/pier/Pier.tsx';
import { Pier } from '../../board/pier/Pier.tsx';
import { problemWords } from '../../teacher/lessons/plan-words.ts';
import { t } from '../../teacher/lessons/words.ts';
import css from './lessons.module.css';

interface Props {
  game: Game;
  problem: Problem;
  /** How the children should work on it. */
  manner: string;
  isAnswered: boolean;
}

/** A chosen deal and its question. The answer comes with what children are likely to have said. */
export function ProblemSlide({ game, problem, manner, isAnswered }: Props) {
  const { from, cards, asks } = problem;
  const { ask, answer, likely } = problemWords(problem);
  const closest = closestIn(game, problem);
  const isLaid = asks === 'risk' || (isAnswered && asks === 'closest');
  const before: PierPair[] = from > 0 ? [{ reading: { left: from, op: 'add', right: 0 }, unlabelled: true }] : [];

  return (
    <>
      <div class={css.top}>
        <div class={css.cards}>
          {cards.map((card) => (
            <PlayingCard
              key={card}
              card={card}
              dealt
              class={isLaid && card === closest.spare ? css.spare : undefined}
            />
          ))}
        </div>
        <div class={css.panel} data-answered={isAnswered || undefined} aria-live="polite">
          <h2>{ask}</h2>
          {isAnswered ? <p class={css.answer}>{answer}</p> : <p class={css.soft}>{manner}</p>}
          {isAnswered && <h3 class={css.soft}>{t('likely')}</h3>}
          {isAnswered && (
            <ul class={css.likely}>
              {likely.map((said) => (
                <li key={said}>{said}</li>
              ))}
            </ul>
          )}
        </div>
      </div>
      <div class={css.pier}>
        <Pier
          game={game}
          animal="fox"
          pairs={isLaid ? [...before, { reading: closest }] : before}
          gap={asks === 'risk' ? (isAnswered ? 'told' : 'asked') : from > 0 && !isAnswered && 'asked'}
        />
      </div>
    </>
  );
}
