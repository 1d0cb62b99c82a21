import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { choicePointsOf, judgeChoice, type ReviewedChoice } from '../../../coach/review.ts';
import { type Round, SEATS, type Seat } from '../../../rules/round.ts';
import type { Player } from '../../../table/players.ts';
import type { View } from '../../../table/view.ts';
import { Button } from '../../ui/Button.tsx';
import { CoachSays } from '../coach/CoachSays.tsx';
import { useOptions } from '../coach/use-options.ts';
import { t as coach } from '../coach/words.ts';
import { Animal } from '../pieces/Animal.tsx';
import { ChoiceStep } from './ChoiceStep.tsx';
import css from './look-back.module.css';
import { MarkSign } from './MarkSign.tsx';
import type { Seated } from './Position.tsx';
import { Summary } from './Summary.tsx';
import { whatHappened } from './story.ts';
import { t } from './words.ts';

export default function LookBack({ view, mine }: { view: View; mine: readonly string[] }) {
  const round = view.state.round as Round;
  const points = useMemo(() => choicePointsOf(round), [round]);
  const options = useOptions(points.map(({ before }) => before));
  const choices = useMemo(
    () => options && points.map((point, at) => ({ ...point, ...judgeChoice(point.before, point.move, options[at]) })),
    [options],
  );
  const players = Object.fromEntries(view.hands.map(({ seat, player }) => [seat, player])) as Record<Seat, Player>;
  const own = SEATS.filter((seat) => mine.includes(players[seat].id));

  return (
    <div class={css.lookBack}>
      {choices ? (
        <Steps round={round} choices={choices} own={own} seated={{ players, suitless: view.settings.realCards }} />
      ) : (
        <CoachSays>{coach('thinking')}</CoachSays>
      )}
    </div>
  );
}

interface StepsProps {
  round: Round;
  choices: readonly ReviewedChoice[];
  /** The seats played on this device. */
  own: readonly Seat[];
  seated: Seated;
}

/** One step for each choice, and a last one for the whole round. It opens at the child's own first choice. */
function Steps({ round, choices, own, seated }: StepsProps) {
  const [step, setStep] = useState(
    Math.max(
      0,
      choices.findIndex(({ seat }) => own.includes(seat)),
    ),
  );
  const choice = choices[step];
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: 'nearest', inline: 'center' }), [step]);

  const stop = (at: number) => ({
    ref: at === step ? current : null,
    'aria-current': at === step ? ('step' as const) : undefined,
    onClick: () => setStep(at),
  });
  // These are never `disabled`, which would drop the focus at either end.
  const move = (to: number) => {
    const possible = to >= 0 && to <= choices.length;
    return { 'aria-disabled': !possible, onClick: () => possible && setStep(to) };
  };

  return (
    <>
      <nav class={css.steps} aria-label={t('steps')}>
        <Button {...move(step - 1)}>{t('back')}</Button>
        <ol class={css.stops}>
          {choices.map((each, at) => (
            <li key={at}>
              <button
                type="button"
                aria-label={`${whatHappened(each, seated)} ${t(`mark.${each.mark}`)}`}
                {...stop(at)}
              >
                <Animal animal={seated.players[each.seat].animal} />
                <MarkSign mark={each.mark} />
              </button>
            </li>
          ))}
          <li>
            <button type="button" {...stop(choices.length)}>
              {t('end')}
            </button>
          </li>
        </ol>
        <Button look="primary" {...move(step + 1)}>
          {t('next')}
        </Button>
      </nav>
      {choice ? (
        <ChoiceStep choice={choice} round={round} seated={seated} own={own.includes(choice.seat)} />
      ) : (
        <Summary round={round} choices={choices} seats={own.length > 0 ? own : SEATS} seated={seated} />
      )}
    </>
  );
}
