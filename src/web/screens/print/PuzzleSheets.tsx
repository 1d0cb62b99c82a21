import { clsx } from 'clsx/lite';
import { Fragment } from 'preact';
import { writeExpression } from '../../../arithmetic/sum.ts';
import { CLASSIC } from '../../../rules/games.ts';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Cards } from './pieces.tsx';
import { type NumberedPuzzle, puzzleSet } from './puzzle-set.ts';
import { Blank, Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const TONES = { easier: '--player2', harder: '--player1' };
const toneOf = ({ level }: NumberedPuzzle) => ({ '--tone': `var(${TONES[level]})` });

export function PuzzleSheet({ set }: { set: string }) {
  return (
    <Sheet title={t('puzzles.title', { set })} corner={<Blank label={t('name')} />}>
      <p>
        <b>{t('puzzles.how')}</b> {t('puzzles.reminder')}
      </p>
      <Grid column="100%" gap={2} class={css.puzzles}>
        {puzzleSet(set).map((puzzle) => (
          <div key={puzzle.number} class={clsx(css.box, css.puzzle)} style={toneOf(puzzle)}>
            <Label {...puzzle} />
            {puzzle.pairs.map((pair, index) => (
              <Fragment key={pair[0]}>
                {index > 0 && <b>+</b>}
                <div>
                  <Cards cards={pair} />
                  <p class={css.brackets}>
                    <span>(</span>
                    <span>)</span>
                  </p>
                </div>
              </Fragment>
            ))}
            <b>= {CLASSIC.pier.end}</b>
          </div>
        ))}
      </Grid>
    </Sheet>
  );
}

export function AnswerSheet({ set }: { set: string }) {
  return (
    <Sheet title={t('answers.title', { set })}>
      <p>{t('answers.how')}</p>
      {puzzleSet(set).map((puzzle) => (
        <div key={puzzle.number} class={clsx(css.box, css.answer)} style={toneOf(puzzle)}>
          <Label {...puzzle} />
          <Row gap={2}>
            {puzzle.pairs.map((pair) => (
              <Cards key={pair[0]} cards={pair} />
            ))}
          </Row>
          <Stack as="ul" gap={1} translate={false}>
            {puzzle.solutions.map((readings, index) => (
              <li key={index}>
                <b>{writeExpression(readings)}</b>
                <p>
                  = {readings.map(({ value }) => value).join(' + ')} = {CLASSIC.pier.end}
                </p>
              </li>
            ))}
          </Stack>
        </div>
      ))}
    </Sheet>
  );
}

function Label({ number, level }: NumberedPuzzle) {
  return (
    <h3 class={css.label}>
      <b class={css.number}>{number}</b> {t(`level.${level}`)}
    </h3>
  );
}
