import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../../../coach/position.ts';
import { judgeChoice, luckOf, type ReviewedChoice, readingOnEnd, type Verdict } from '../../../coach/review.ts';
import { gameOf } from '../../../rules/games.ts';
import { type Round, unscoredPair } from '../../../rules/round.ts';
import { asRead, pierWords } from '../../messages/numbers.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { VisuallyHidden } from '../../ui/Text.tsx';
import { CoachSays } from '../coach/CoachSays.tsx';
import { ChoiceLabel, choiceName, Numbers } from '../coach/Numbers.tsx';
import { Risk } from '../coach/Risk.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './look-back.module.css';
import { MarkSign } from './MarkSign.tsx';
import { Piers, type Seated } from './Piers.tsx';
import { readingsOf, whatHappened, writeHand } from './story.ts';
import { t } from './words.ts';

/** The child's own costly choice keeps its answer back, so that there is something to find on a second try. */
type Stage = { type: 'met' | 'shown' | 'trying' } | { type: 'tried'; verdict: Verdict };

interface Props {
  choice: ReviewedChoice;
  /** As it ended. */
  round: Round;
  seated: Seated;
  own: boolean;
}

export function ChoiceStep({ choice, round, seated, own }: Props) {
  const [stage, setStage] = useStage(choice);
  const { seat, before, move, options } = choice;
  const { aim } = before;
  const hand = before.round.hands[seat];
  const game = gameOf(round);
  const { end } = pierWords(game);
  const verdict = stage.type === 'tried' ? stage.verdict : choice;
  const made = verdict.made.choice;
  const costly = verdict.mark === 'costly';
  const revealed = stage.type === 'shown' || !(costly && own);
  const luck = stage.type !== 'tried' && luckOf(choice, round);
  const exact = readingOnEnd(game, options);
  const offered = fewOf(options, [choice.made, choice.best]);
  const attempt = (tried: Choice) => setStage({ type: 'tried', verdict: judgeChoice(before, tried, options) });

  // The button that was pressed has gone, so the focus needs a new home.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (stage.type !== 'met') heading.current?.focus();
  }, [stage]);

  // On a phone the piers are below the fold, so the cards in question are shown here too.
  const dealt =
    move.type === 'hit' && stage.type !== 'trying' && stage.type !== 'tried' ? move.cards : unscoredPair(hand);
  const cards = dealt && (
    <span class={css.cards}>
      {dealt.map((card) => (
        <PlayingCard key={card} card={card} small suitless={seated.suitless} />
      ))}
    </span>
  );

  const question = (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {t(move.type === 'score' ? 'ask.reading' : 'ask.hit', { total: asRead(game, hand.total) })}
        {cards}
      </h3>
      <CoachSays>{t('practice')}</CoachSays>
      <div class={css.options}>
        {offered.map((option) => (
          <Button key={choiceName(option.choice)} big={options.length < 3} onClick={() => attempt(option.choice)}>
            <ChoiceLabel choice={option.choice} />
          </Button>
        ))}
      </div>
    </>
  );

  const answer = (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {stage.type === 'tried' ? t('tried', { choice: choiceName(made) }) : whatHappened(choice, seated)}
        {cards}
      </h3>
      <CoachSays>
        {stage.type === 'met' && <VisuallyHidden>{whatHappened(choice, seated)}</VisuallyHidden>}
        <strong>
          <MarkSign mark={verdict.mark} /> {t(`mark.${verdict.mark}`)}
        </strong>
        <p>
          {t(revealed ? `why.${verdict.mark === 'good' ? 'good' : verdict.lead}` : 'why.hidden', {
            aim,
            best: bestInWords(verdict),
          })}{' '}
          {luck && t(`luck.${luck}`, { end })}
        </p>
      </CoachSays>
      {exact && (verdict.missedEnd || stage.type === 'tried') && (
        <Notice>
          <p>
            {t(!revealed ? 'end.hiding' : verdict.missedEnd ? 'end.missed' : 'end.found', { end })}{' '}
            {revealed && <strong translate={false}>{writeHand(game, [...readingsOf(hand), exact])}</strong>}
          </p>
        </Notice>
      )}
      {move.type !== 'score' && <Risk round={before.round} />}
      {revealed ? (
        <Numbers position={before} options={offered} best={verdict.best} withRisk={move.type !== 'score'} />
      ) : (
        <Row fill>
          <Button look="gold" onClick={() => setStage({ type: 'trying' })}>
            {t('retry')}
          </Button>
          <Button onClick={() => setStage({ type: 'shown' })}>{t('show')}</Button>
        </Row>
      )}
    </>
  );

  const trying = stage.type === 'trying';
  return (
    <>
      <Piers
        round={before.round}
        reading={made.type === 'score' && !trying ? made.reading : undefined}
        seated={seated}
      />
      <Question name={stage.type}>
        <Stack>{trying ? question : answer}</Stack>
      </Question>
    </>
  );
}

const MOST_OFFERED = 6;

/** Brackets can be read in twenty ways, so a child is offered those that matter, and a spread of the rest. */
function fewOf<Each>(options: readonly Each[], wanted: readonly Each[]): Each[] {
  const every = options.length <= MOST_OFFERED ? 1 : Math.ceil(options.length / (MOST_OFFERED - wanted.length));
  return options.filter((option, place) => place % every === 0 || wanted.includes(option));
}

function bestInWords({ best: { choice } }: Verdict): string {
  return t(`best.${choice.type}`, { sum: choiceName(choice) });
}

/** Starts afresh for each choice. A `key` would too, but a live region that is made anew says nothing. */
function useStage(choice: ReviewedChoice) {
  const [held, hold] = useState<{ choice: ReviewedChoice; stage: Stage }>();
  useLayoutEffect(() => hold(undefined), [choice]);
  const stage: Stage = held?.choice === choice ? held.stage : { type: 'met' };
  return [stage, (next: Stage) => hold({ choice, stage: next })] as const;
}
