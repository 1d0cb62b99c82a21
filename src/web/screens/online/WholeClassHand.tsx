import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Try } from '../../../arithmetic/attempt.ts';
import { isSameSum, writeSum } from '../../../arithmetic/sum.ts';
import { dealerCards, dealerTotal, deckFor, wins } from '../../../classroom/whole-class/hand.ts';
import {
  type ExtraSum,
  extraSums,
  isWaiting,
  type PairSum,
  type PupilCommand,
  type PupilStep,
  pupilStep,
} from '../../../classroom/whole-class/pupil.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import type { PupilsHand } from '../../../protocol/whole-class.ts';
import { CLASSIC, type Game, gameOf } from '../../../rules/games.ts';
import board from '../../board/Board.module.css';
import hands from '../../board/Hands.module.css';
import { Total } from '../../board/Hands.tsx';
import panel from '../../board/Panel.module.css';
import { askAnotherWay, askHitOrStay, askReading, askSum } from '../../board/pair-questions.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { cardsAsRead } from '../../board/pieces/PlayingCard.tsx';
import { Pier } from '../../board/pier/Pier.tsx';
import { Seaside } from '../../board/pier/Seaside.tsx';
import { type Parts, Scene } from '../../board/Scene.tsx';
import { Shore } from '../../board/Shore.tsx';
import { unbroken } from '../../board/sums/Maths.tsx';
import { SumPad } from '../../board/sums/SumPad.tsx';
import { scriptFor } from '../../board/whole-class/script.ts';
import { say, t } from '../../board/whole-class/words.ts';
import type { Learner } from '../../client/learner.ts';
import { common, nameOf } from '../../messages/common.ts';
import { showEquation, showTotal } from '../../messages/numbers.ts';
import { useTitle } from '../../platform/location.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Party } from '../../ui/Party.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft } from '../../ui/Text.tsx';
import type { Act } from './use-act.ts';

interface Props {
  view: PlayerView;
  act: Act;
  learner: Learner;
  part: PupilsHand;
  notices: ComponentChildren;
  notMe: ComponentChildren;
}

type Send = (pair: string, command: PupilCommand) => Promise<boolean>;

/** A pupil's screen in the whole-class game. */
export function WholeClassHand({ view, act, learner, part, notices, notMe }: Props) {
  const { hand, game } = part;
  const step = pupilStep(part);
  const extra = useExtraSum(view.settings.everyPair === false || hand.phase === 'ended' ? [] : extraSums(part, step));
  const [menu, setMenu] = useState(false);
  const won = hand.phase === 'ended' && isWaiting(step) && step.type !== 'not-dealt-in' && wins(hand, step.total);
  useTitle(t('title'));

  const send: Send = (pair, command) => act({ type: 'hand-move', move: { game, pair, command } });
  const asking = { view, learner, part, step, send };
  const asked = step.type === 'answer' ? step : extra;
  const { heading, cards, beside, body } = extra ? extraSum(asking, extra) : (ownTurn(asking) ?? waiting(asking, won));
  const turn = 'pair' in step ? step.pair : '';
  const name = asked ? questionOf(game, asked) : [game, step.type, turn, hand.phase === 'ended'].join();

  return (
    <>
      <Seaside
        top={
          <>
            <h1 class={board.logo}>
              <Logo />
            </h1>
            <p class={board.where} />
            <Button onClick={() => setMenu(true)}>{t('menu')}</Button>
          </>
        }
        shore={
          <Shore
            view={{
              game: gameOf(hand),
              step: {
                type: hand.phase === 'ready' ? 'deal' : step.type,
                pair: cards?.cards,
                reading: cards?.reading ?? undefined,
              },
              cardsLeft: deckFor(hand).length,
              settings: hand.rules,
            }}
          />
        }
        panel={
          <Question name={name} class={panel.question} data-question={extra ? 'along' : step.type}>
            <h2 id="question" aria-live="polite">
              {heading}
            </h2>
            <Scene cards={cards}>{beside}</Scene>
            {body}
          </Question>
        }
      >
        <Piers {...asking} extra={extra} won={won} />
      </Seaside>
      <div class={board.banner}>{notices}</div>
      {menu && (
        <Dialog title={t('menu')} onClose={() => setMenu(false)}>
          {notMe}
        </Dialog>
      )}
      {won && <Party key={game} />}
    </>
  );
}

/** The extra sum to ask. One that is being typed stays until it is answered, though the class may have moved on. */
function useExtraSum(extras: readonly ExtraSum[]): ExtraSum | undefined {
  const asked = useRef<ExtraSum | undefined>(undefined);
  const last = asked.current;
  const inHand = last && extras.find(({ pair, sum }) => pair === last.pair && isSameSum(sum, last.sum));
  asked.current = inHand ?? extras.find(({ current }) => current);
  return asked.current;
}

interface Asking {
  view: PlayerView;
  learner: Learner;
  part: PupilsHand;
  step: PupilStep;
  send: Send;
}

const questionOf = (game: string, { pair, sum }: PairSum) => `${game}/${pair}/${writeSum(sum)}`;

function padFor({ learner, part, send }: Asking, asked: PairSum) {
  const { pair, sum } = asked;
  const onTry = (made: Try) => send(pair, { type: 'answer', sum, ...made });
  return { learner, question: questionOf(part.game, asked), sum, onTry };
}

function ownTurn(asking: Asking): Parts | undefined {
  const { step, view, part } = asking;
  if (step.type === 'not-dealt-in') return undefined;
  const game = gameOf(part.hand);
  const own = {
    ...step,
    game,
    cards: { cards: step.cards, reading: step.reading },
    name: nameOf(view.me),
    send: (command: PupilCommand) => asking.send(step.pair, command),
  };
  const working = <WholeHand game={game} step={step} />;
  const prompt = (
    <p tabIndex={-1} data-focus>
      {t('pupil.decide')}
    </p>
  );
  if (step.type === 'choose') return askReading(own);
  if (step.type === 'answer') return askSum(own, Boolean(step.equation), padFor(asking, step));
  if (step.type === 'over') return askAnotherWay(own, working);
  return step.type === 'decide'
    ? askHitOrStay(own, { working, prompt, mayStay: true, isLastHit: step.way.length === game.hits })
    : undefined;
}

function extraSum(asking: Asking, extra: ExtraSum): Parts {
  const { step, part } = asking;
  const game = gameOf(part.hand);
  // A child comes here straight from choosing, and must still be told whether to sit down.
  const beside = step.type === 'standing' ? sitDown(asking) : <p>{standing(game, step)}</p>;
  const body = (
    <SumPad {...padFor(asking, extra)} askedBy="question" note={extra.equation && showEquation(extra.equation)} />
  );
  return { heading: say(game, `pupil.${extra.about}`), cards: { cards: extra.cards, reading: null }, beside, body };
}

function standing(game: Game, { type, total }: PupilStep): string {
  return say(game, `pupil.${type === 'standing' || type === 'sitting' || type === 'out' ? type : 'next'}`, { total });
}

function sitDown({ step, send }: Asking) {
  return (
    step.type === 'standing' && <Button onClick={() => send(step.pair, { type: 'stay' })}>{t('pupil.sit')}</Button>
  );
}

function waiting(asking: Asking, won: boolean): Parts {
  const { step, part, view } = asking;
  const { hand } = part;
  const game = gameOf(hand);
  const ended = hand.phase === 'ended' && step.type !== 'not-dealt-in';
  const script = scriptFor(hand, true);
  const heading = ended ? t(won ? 'pupil.won' : 'pupil.lost') : standing(game, step);
  return {
    heading: hand.phase === 'ready' ? script[0] : heading,
    beside: (
      <>
        <Animal animal={view.me.animal} />
        {step.way.length > 0 && <WholeHand game={game} step={step} />}
        {ended ? script.map((line) => <p key={line}>{line}</p>) : <Soft>{t('pupil.look')}</Soft>}
        {sitDown(asking)}
      </>
    ),
  };
}

function WholeHand({ game, step: { way, total } }: { game: Game; step: PupilStep }) {
  return <strong translate={false}>{`${unbroken(way)}\u00a0=\u00a0${showTotal(game, total)}`}</strong>;
}

function Piers({ view, part: { hand }, step, extra, won }: Asking & { extra: ExtraSum | undefined; won: boolean }) {
  const dealt = hand.phase !== 'ready';
  const game = gameOf(hand);
  const mine = hand.pairs.flatMap((cards, index) => {
    const reading = step.way[index];
    return reading ? { cards: cardsAsRead({ cards, reading }), reading } : [];
  });
  const dealers = (dealt ? dealerCards(hand) : []).map((cards, index) => ({
    cards,
    reading: hand.dealerReadings[index],
    unlabelled: hand.dealerPairs[index]?.join() === extra?.cards.join(),
  }));
  const rows = [
    { seat: 'player2', name: nameOf(view.me), animal: view.me.animal, pairs: mine, total: step.total },
    {
      seat: 'dealer',
      name: common('seat.dealer'),
      animal: 'owl',
      pairs: dealers,
      total: dealt && !extra ? dealerTotal(hand) : 0,
    },
  ] as const;
  return (
    <div class={hands.hands}>
      {rows.map(({ seat, name, total, ...pier }) => (
        <section key={seat} class={clsx(hands.hand, hands[seat])} aria-label={name}>
          <p class={hands.sign}>
            <strong class={hands.name} translate={seat === 'dealer'}>
              {name}
            </strong>{' '}
            {total > 0 && <Total key={total} game={game} total={total} />}
          </p>
          <Pier
            game={game}
            seat={seat}
            {...pier}
            gap={total > 0 && (game === CLASSIC || step.type === 'sitting' ? 'told' : 'asked')}
            cheering={won && seat !== 'dealer'}
          />
        </section>
      ))}
    </div>
  );
}
