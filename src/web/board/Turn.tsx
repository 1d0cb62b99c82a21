import { useEffect, useState } from 'preact/hooks';
import { isRight } from '../../arithmetic/attempt.ts';
import { rankOf } from '../../rules/cards.ts';
import type { HeldPair } from '../../rules/round.ts';
import { hitsLeft } from '../../rules/round.ts';
import { scored } from '../../table/apply.ts';
import { positionIn } from '../../table/state.ts';
import type { Step, TurnStep } from '../../table/step.ts';
import { addingOn, mayChange } from '../../table/turn.ts';
import type { View } from '../../table/view.ts';
import type { Learner } from '../client/learner.ts';
import { listOf } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import { inGame, pierWords, showEquation, showSum, showTotal } from '../messages/numbers.ts';
import { announce } from '../ui/announce.ts';
import { Button } from '../ui/Button.tsx';
import { CoachButton } from './coach/CoachButton.tsx';
import { isOnTheEnd } from './narration.ts';
import css from './Panel.module.css';
import { askAnotherWay, askHitOrStay, askReading, askSum, bracketNote } from './pair-questions.tsx';
import { Animal } from './pieces/Animal.tsx';
import { CardBack } from './pieces/PlayingCard.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import type { Asking, Parts } from './Scene.tsx';
import { SumPad } from './sums/SumPad.tsx';
import { t } from './words.ts';

type At<Type extends TurnStep['type']> = Extract<TurnStep, { type: Type }>;

/** The question put to the child whose turn it is. */
export function ownTurn({ view, send }: Asking, step: TurnStep, learner: Learner): Parts {
  const player = view.state.players[step.chair];
  const name = nameOf(player);
  const { game, choices } = step;
  const cards = heldAt(step);
  const total = 'total' in step ? step.total : step.before;
  const suitless = view.settings.realCards;
  const own = { game, name, cards, choices, total, mayChange: mayChange(step, step.type), suitless, send };

  switch (step.type) {
    case 'choose':
      return askReading(own);
    case 'answer':
      if (learner.settings.help === 'game')
        return { heading: t('turnOf', { name }), cards, body: <WorkOut step={step} send={send} /> };
      return askSum(own, step.part === 'total', {
        learner,
        question: step.question,
        sum: step.sum,
        onTry: (made) => send({ type: 'answer', ...made }),
      });
    case 'over':
      return askAnotherWay(own, <Working step={step} />);
    case 'decide':
      return askHitOrStay(own, {
        working: <Working step={step} />,
        prompt: <DealerAsks view={view} step={step} />,
        mayStay: step.mayStay,
        isLastHit: hitsLeft(step.round, step.seat) === 1,
        coach: <CoachButton position={positionIn(view.state, scored(step))} mayChange={own.mayChange} />,
      });
  }
}

/** Another seat's sum, put to a child who is waiting. */
export function workingAlong({ view, send }: Asking, step: At<'answer'>, bystander: Learner): Parts {
  const player = view.state.players[step.chair];
  const name = nameOf(player);
  const { question, part, reading, sum } = step;
  const pairNote = <Sentence view={view} text={t(player.computer ? 'along.moves' : 'along.too', { name })} />;
  return {
    heading: t(part === 'total' ? 'along.total' : 'along.pair', { name }),
    about: player,
    cards: heldAt(step),
    body: (
      <SumPad
        learner={bystander}
        question={question}
        sum={sum}
        askedBy="question"
        note={part === 'total' ? showEquation(reading) : reading.bracket ? bracketNote(reading, sum) : pairNote}
        onTry={async (made, answer) => {
          const taken = await send({ type: 'work-along', question, ...made });
          if (taken && isRight({ sum, answer })) announce(t('along.right'));
          return taken;
        }}
      />
    ),
  };
}

/** Someone else's turn, with their working shown as they do it. */
export function watching(view: View, step: Extract<Step, { seat: unknown }>, gotIt: boolean): Parts {
  const { game } = view;
  const player = view.state.players[step.chair];
  return {
    heading:
      step.type === 'over'
        ? t('over', inGame(game, { total: step.total }))
        : t(isOnTheEnd(view.state) ? 'exactly' : 'turnOf', { name: nameOf(player), total: pierWords(game).end }),
    about: player,
    cards: 'pair' in step ? heldAt(step) : undefined,
    body: (
      <div class={css.watching}>
        {gotIt && <p class={css.gotIt}>{t('along.right')}</p>}
        {step.type === 'choose' && <p>{t('thinking', { cards: listOf(step.pair.map(rankOf)) })}</p>}
        {'reading' in step && <Working step={step} />}
        {step.type === 'decide' && step.mayHit && <DealerAsks view={view} step={step} />}
      </div>
    ),
  };
}

/** The Dealer's part in a player's turn: to ask a computer, or to hand a person the cards that they asked for. */
export function dealerAttends(view: View, step: At<'decide'> | Extract<Step, { type: 'draw' }>, go: () => void): Parts {
  const player = view.state.players[step.chair];
  const dealer = view.hands[2]?.player ?? player;
  const task = step.type === 'decide' ? 'ask' : 'deal';
  return {
    heading: t(`dealer.${task}`, {
      name: nameOf(player),
      dealer: nameOf(dealer),
      total: showTotal(view.game, 'total' in step ? step.total : 0),
    }),
    about: player,
    cards: 'pair' in step ? heldAt(step) : undefined,
    beside: step.type === 'decide' ? <Working step={step} /> : <Animal animal={player.animal} />,
    body: (
      <Button look="gold" big class={css.handOver} data-focus aria-describedby="question" onClick={go}>
        {t(task === 'ask' ? 'dealer.wantHit' : 'deal')}
        <span>
          {Array.from({ length: view.game.deal }, (_, card) => (
            <CardBack key={card} />
          ))}
        </span>
      </Button>
    ),
  };
}

function heldAt(step: TurnStep): HeldPair {
  return { cards: step.pair, reading: 'reading' in step ? step.reading : null };
}

/** Long enough to see the sum before its answer. */
const WORK_OUT_MS = 900;
const RETRY_MS = 4000;

function WorkOut({ step, send }: { step: At<'answer'>; send: Asking['send'] }) {
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    const workOut = async () => (await send({ type: 'work-out' })) || setRefusals(refusals + 1);
    const timer = setTimeout(workOut, refusals > 0 ? RETRY_MS : WORK_OUT_MS);
    return () => clearTimeout(timer);
  }, [step.question, refusals]);
  return (
    <div class={css.watching}>
      <Working step={step} />
    </div>
  );
}

/** The sums of a turn so far, with a question mark for the one being worked out. */
function Working({ step }: { step: Exclude<TurnStep, { type: 'choose' }> }) {
  const { reading, before } = step;
  const lines = step.type === 'answer' && step.part !== 'total' ? [] : [showEquation(reading)];
  if (step.type === 'answer') lines.push(`${showSum(step.sum)} = ?`);
  else if (before > 0) lines.push(showEquation(addingOn(before, reading)));
  return (
    <div class={css.working} translate={false}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function DealerAsks({ view, step }: { view: View; step: At<'decide'> }) {
  const dealer = view.hands[2]?.player;
  if (!dealer) return null;
  const name = nameOf(view.state.players[step.chair]);
  const pier = pierWords(view.game);
  const toSelf = step.mayStay ? t('ask.dealer', pier) : t('mustHit', pier);
  return (
    <div class={css.speech}>
      <Animal animal={dealer.animal} />
      <p tabIndex={-1} data-focus data-say>
        <Sentence view={view} text={step.seat === 'dealer' ? toSelf : t('ask', { name, ...pier })} />
      </p>
    </div>
  );
}
