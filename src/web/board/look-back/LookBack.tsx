import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  type ChoicePoint,
  choicePointsOf,
  judgeChoice,
  type ReviewedChoice,
  whatMatteredMost,
} from '../../../coach/review.ts';
import { type Round, SEATS, type Seat } from '../../../rules/round.ts';
import { chairIn, positionIn, roundsOf } from '../../../table/state.ts';
import type { View } from '../../../table/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Tag } from '../../ui/Text.tsx';
import { CoachSays } from '../coach/CoachSays.tsx';
import { useOptions } from '../coach/use-options.ts';
import { t as coach } from '../coach/words.ts';
import { Animal } from '../pieces/Animal.tsx';
import { ChoiceStep } from './ChoiceStep.tsx';
import css from './look-back.module.css';
import { MarkSign } from './MarkSign.tsx';
import type { Seated } from './Piers.tsx';
import { Summary } from './Summary.tsx';
import { whatHappened } from './story.ts';
import { t } from './words.ts';

/** One round of the game, with who sat where and the choices that they made. */
interface Reviewed {
  number: number;
  round: Round;
  seated: Seated;
  /** The seats played on this device. */
  own: readonly Seat[];
  choices: readonly ReviewedChoice[];
}

interface Props {
  title: string;
  view: View;
  mine: readonly string[];
  onClose(): void;
}

/** Every round so far, a choice at a time. It opens on the choice of the child's own that mattered most. */
export default function LookBack({ view: { state, settings }, mine, ...dialog }: Props) {
  const played = useMemo(
    () =>
      roundsOf(state).map(({ round, order }, index) => {
        const players = Object.fromEntries(
          SEATS.map((seat) => [seat, state.players[chairIn(order, seat)]]),
        ) as Seated['players'];
        const own = SEATS.filter((seat) => mine.includes(players[seat].id));
        const points = choicePointsOf(positionIn(state, round, order));
        return { number: index + 1, round, seated: { players, suitless: settings.realCards }, own, points };
      }),
    [state],
  );
  const positions = played.flatMap(({ points }) => points.map(({ before }) => before));
  const options = useOptions(positions);
  const rounds = useMemo(() => {
    const judged = (point: ChoicePoint) => ({
      ...point,
      ...judgeChoice(point.before, point.move, options?.[positions.indexOf(point.before)]),
    });
    return options && played.map(({ points, ...round }) => ({ ...round, choices: points.map(judged) }));
  }, [options]);

  return (
    <Dialog wide {...dialog}>
      <div class={css.lookBack}>
        {rounds ? <Steps rounds={rounds} isMatch={settings.rounds > 1} /> : <CoachSays>{coach('thinking')}</CoachSays>}
      </div>
    </Dialog>
  );
}

/** One step for each choice, and one for the end of each round. */
function Steps({ rounds, isMatch }: { rounds: readonly Reviewed[]; isMatch: boolean }) {
  const steps = rounds.flatMap((reviewed) => [...reviewed.choices, undefined].map((choice) => ({ reviewed, choice })));
  const [most] = useState(() =>
    whatMatteredMost(rounds.flatMap(({ choices, own }) => choices.filter(({ seat }) => own.includes(seat)))),
  );
  const [step, setStep] = useState(most ? steps.findIndex(({ choice }) => choice === most) : 0);
  const { reviewed, choice } = steps[step] as (typeof steps)[number];
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: 'nearest', inline: 'center' }), [step]);

  const stop = (at: number) => ({
    ref: at === step ? current : null,
    'aria-current': at === step ? ('step' as const) : undefined,
    onClick: () => setStep(at),
  });
  // These are never `disabled`, which would drop the focus at either end.
  const move = (to: number) => {
    const possible = to >= 0 && to < steps.length;
    return { 'aria-disabled': !possible, onClick: () => possible && setStep(to) };
  };

  return (
    <>
      <nav class={css.steps} aria-label={t('steps')}>
        <Button {...move(step - 1)}>{t('back')}</Button>
        <ol class={css.stops}>
          {steps.map(({ reviewed: { number, seated }, choice: each }, at) => (
            <li key={at}>
              {each ? (
                <button
                  type="button"
                  aria-label={`${whatHappened(each, seated)} ${t(`mark.${each.mark}`)}`}
                  {...stop(at)}
                >
                  <Animal animal={seated.players[each.seat].animal} />
                  <MarkSign mark={each.mark} />
                </button>
              ) : (
                <button type="button" {...stop(at)}>
                  {t('end', { round: isMatch ? number : 0 })}
                </button>
              )}
            </li>
          ))}
        </ol>
        <Button look="primary" {...move(step + 1)}>
          {t('next')}
        </Button>
      </nav>
      <p class={css.where}>
        {isMatch && <Tag>{t('round', { round: reviewed.number })}</Tag>}
        {choice && choice === most && <Tag gold>{t('mattered')}</Tag>}
      </p>
      {choice ? (
        <ChoiceStep {...reviewed} choice={choice} own={reviewed.own.includes(choice.seat)} />
      ) : (
        <Summary {...reviewed} seats={reviewed.own.length > 0 ? reviewed.own : SEATS} />
      )}
    </>
  );
}
