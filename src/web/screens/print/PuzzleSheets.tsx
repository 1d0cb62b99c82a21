import { Fragment } from 'preact';
import { writeExpression } from '../../../arithmetic/sum.ts';
import { TARGET } from '../../../rules/round.ts';
import { TwoCards } from './pieces.tsx';
import { type NumberedPuzzle, puzzleSet } from './puzzle-set.ts';
import { Blank, Sheet } from './Sheet.tsx';
import { t } from './words.ts';

export function PuzzleSheet({ set }: { set: number }) {
  return (
    <Sheet name="puzzles" title={t('puzzles.title', { set })} corner={<Blank label={t('name')} />}>
      <p>
        <b>{t('puzzles.how')}</b> {t('puzzles.reminder')}
      </p>
      <div class="sheet-puzzles">
        {puzzleSet(set).map((puzzle) => (
          <div key={puzzle.number} class={`sheet-box sheet-puzzle ${puzzle.grade}`}>
            <Label {...puzzle} />
            {puzzle.pairs.map((pair, index) => (
              <Fragment key={pair[0]}>
                {index > 0 && <b>+</b>}
                <div>
                  <TwoCards pair={pair} />
                  <p class="sheet-brackets">
                    (<span />)
                  </p>
                </div>
              </Fragment>
            ))}
            <b>= {TARGET}</b>
          </div>
        ))}
      </div>
    </Sheet>
  );
}

export function AnswerSheet({ set }: { set: number }) {
  return (
    <Sheet name="answers" title={t('answers.title', { set })}>
      <p>{t('answers.how')}</p>
      {puzzleSet(set).map((puzzle) => (
        <div key={puzzle.number} class={`sheet-box sheet-answer ${puzzle.grade}`}>
          <Label {...puzzle} />
          <div>
            {puzzle.pairs.map((pair) => (
              <TwoCards key={pair[0]} pair={pair} />
            ))}
          </div>
          <ul>
            {puzzle.solutions.map((readings, index) => (
              <li key={index}>
                <b>{writeExpression(readings)}</b>
                <span>
                  = {readings.map(({ value }) => value).join(' + ')} = {TARGET}
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Sheet>
  );
}

function Label({ number, grade }: NumberedPuzzle) {
  return (
    <h3 class="sheet-label">
      <b class="sheet-number">{number}</b> {t(`grade.${grade}`)}
    </h3>
  );
}
