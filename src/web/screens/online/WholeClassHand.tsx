import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { startsWithPicture } from '../../../arithmetic/attempt.ts';
import { isSameSum, writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import { cardsLeft, dealerTotal, wins } from '../../../classroom/whole-class/hand.ts';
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
import { rankOf } from '../../../rules/cards.ts';
import { TARGET } from '../../../rules/round.ts';
import type { Channel } from '../../client/socket/channel.ts';
import board from '../../game/board/Board.module.css';
import hands from '../../game/board/Hands.module.css';
import panel from '../../game/board/Panel.module.css';
import type { Parts } from '../../game/board/question.ts';
import { Shore } from '../../game/board/Shore.tsx';
import { HitOrStay, Readings } from '../../game/board/Turn.tsx';
import { t as boardWords } from '../../game/board/words.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { PlayingCard } from '../../game/pieces/PlayingCard.tsx';
import { Pier } from '../../game/pier/Pier.tsx';
import { Seaside } from '../../game/pier/Seaside.tsx';
import { unbroken } from '../../game/sums/Maths.tsx';
import { SumPad } from '../../game/sums/SumPad.tsx';
import { scriptFor } from '../../game/whole-class/script.ts';
import { t } from '../../game/whole-class/words.ts';
import { common, nameOf } from '../../messages/common.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { useTitle } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Page.tsx';
import { Party } from '../../ui/Party.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft, VisuallyHidden } from '../../ui/Text.tsx';

interface Props {
  channel: Channel;
  view: PlayerView;
  part: PupilsHand;
  notices: ComponentChildren;
  notMe: ComponentChildren;
}

type Send = (pair: string, command: PupilCommand) => Promise<boolean>;

/** A pupil's screen in the whole-class game. */
export function WholeClassHand({ channel, view, part, notices, notMe }: Props) {
  const { hand, game } = part;
  const step = pupilStep(part);
  const extra = useExtraSum(view.settings.everyPair === false || hand.phase === 'ended' ? [] : extraSums(part, step));
  const [refusal, setRefusal] = useState<string>();
  const [menu, setMenu] = useState(false);
  const won = hand.phase === 'ended' && isWaiting(step) && step.type !== 'not-dealt-in' && wins(hand, step.total);
  useTitle(t('title'));

  const send: Send = async (pair, command) => {
    const reply = await channel.ask('hand-move', { id: newId(), game, pair, command });
    // These two mean that the teacher or a first tap got there first, and the screen already shows it.
    setRefusal(reply.ok || reply.reason === 'out-of-date' || reply.reason === 'not-now' ? undefined : reply.reason);
    return reply.ok;
  };

  const asking = { view, part, step, send };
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
              step: { type: hand.phase === 'ready' ? 'deal' : step.type, pair: cards },
              cardsLeft: cardsLeft(hand).length,
              settings: hand.rules,
            }}
          />
        }
        panel={
          <Question name={name} class={panel.question} data-question={extra ? 'along' : step.type}>
            <h2 id="question" aria-live="polite">
              {heading}
            </h2>
            <div class={clsx(panel.scene, cards && panel.withCards)}>
              {cards && (
                <div key={cards.join()} class={panel.cards}>
                  {cards.map((card) => (
                    <PlayingCard key={card} card={card} dealt />
                  ))}
                </div>
              )}
              <div class={panel.beside}>{beside}</div>
            </div>
            {body}
            {refusal && <Notice role="alert">{wordRefusal(refusal)}</Notice>}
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
  part: PupilsHand;
  step: PupilStep;
  send: Send;
}

const questionOf = (game: string, { pair, sum }: PairSum) => `${game}/${pair}/${writeSum(sum)}`;

function pad({ view, part, send }: Asking, asked: PairSum, note = '') {
  const { pair, sum, equation } = asked;
  const question = questionOf(part.game, asked);
  return (
    <SumPad
      key={question}
      question={question}
      sum={sum}
      withPicture={startsWithPicture(sum, view.help ?? 'self', view.timesTables)}
      note={equation ? boardWords('answer.yes', { equation: writeEquation(equation) }) : note}
      askedBy="question"
      onTry={(made) => send(pair, { type: 'answer', sum, ...made })}
    />
  );
}

/** The same questions, in the same words, as a turn at a table. */
function ownTurn(asking: Asking): Parts | undefined {
  const { step, view } = asking;
  if (step.type === 'not-dealt-in') return undefined;
  const { cards, total } = step;
  const name = nameOf(view.me);
  const send = (command: PupilCommand) => asking.send(step.pair, command);
  const reconsider = () => send({ type: 'reconsider' });
  const change = step.choices.length > 1 && <Button onClick={reconsider}>{boardWords('change')}</Button>;

  switch (step.type) {
    case 'choose':
      return {
        heading: boardWords('choose', { name, a: rankOf(cards[0]), b: rankOf(cards[1]) }),
        cards,
        beside: <Soft>{total > 0 ? boardWords('choose.more', { total }) : boardWords('choose.first')}</Soft>,
        body: <Readings choices={step.choices} send={send} />,
      };
    case 'answer':
      return {
        heading: boardWords(step.equation ? 'answer.total' : 'answer.pair', { name }),
        cards,
        beside: change,
        body: pad(asking, step, total > 0 ? boardWords('answer.next', { total }) : ''),
      };
    case 'over':
      return {
        heading: boardWords('over', { total }),
        cards,
        beside: <p>{boardWords('over.ask')}</p>,
        body: (
          <>
            <Button look="primary" big data-focus onClick={reconsider}>
              {boardWords('over.retry')}
            </Button>
            <Button onClick={() => send({ type: 'keep' })}>{boardWords('over.keep')}</Button>
          </>
        ),
      };
    case 'decide':
      return {
        heading: boardWords(total === TARGET ? 'hundred' : 'youHave', { name, total }),
        cards,
        beside: <WholeHand step={step} />,
        body: (
          <>
            <p tabIndex={-1} data-focus>
              {t('pupil.decide')}
            </p>
            <HitOrStay step={{ total, mayStay: true }} send={send} />
            {change}
          </>
        ),
      };
    default:
      return undefined;
  }
}

function extraSum(asking: Asking, extra: ExtraSum): Parts {
  const { step } = asking;
  // A child comes here straight from choosing, and must still be told whether to sit down.
  const beside = step.type === 'standing' ? sitDown(asking) : <p>{standing(step)}</p>;
  return { heading: t(`pupil.${extra.about}`), cards: extra.cards, beside, body: pad(asking, extra) };
}

function standing({ type, total }: PupilStep): string {
  return t(`pupil.${type === 'standing' || type === 'sitting' || type === 'out' ? type : 'next'}`, { total });
}

function sitDown({ step, send }: Asking) {
  return (
    step.type === 'standing' && <Button onClick={() => send(step.pair, { type: 'stay' })}>{t('pupil.sit')}</Button>
  );
}

function waiting(asking: Asking, won: boolean): Parts {
  const { step, part, view } = asking;
  const { hand } = part;
  const ended = hand.phase === 'ended' && step.type !== 'not-dealt-in';
  const script = scriptFor(hand, true);
  const heading = ended ? t(won ? 'pupil.won' : 'pupil.lost') : standing(step);
  return {
    heading: hand.phase === 'ready' ? script[0] : heading,
    beside: (
      <>
        <Animal animal={view.me.animal} />
        {step.way.length > 0 && <WholeHand step={step} />}
        {ended ? script.map((line) => <p key={line}>{line}</p>) : <Soft>{t('pupil.look')}</Soft>}
        {sitDown(asking)}
      </>
    ),
  };
}

function WholeHand({ step: { way, total } }: { step: PupilStep }) {
  return <strong translate={false}>{`${unbroken(way)}\u00a0=\u00a0${total}`}</strong>;
}

function Piers({ view, part: { hand }, step, extra, won }: Asking & { extra: ExtraSum | undefined; won: boolean }) {
  const dealt = hand.phase !== 'ready';
  const mine = step.way.map((reading, index) => ({ cards: hand.pairs[index], reading }));
  const dealers = (dealt ? hand.dealerPairs : []).map((cards, index) => ({
    cards,
    reading: hand.dealerReadings[index],
    unlabelled: cards.join() === extra?.cards.join(),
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
            {total > 0 && (
              <strong key={total} class={hands.total} data-total={total} translate={false}>
                <VisuallyHidden>{boardWords('total')} </VisuallyHidden>
                {total}
              </strong>
            )}
          </p>
          <Pier seat={seat} {...pier} gap={total > 0} cheering={won && seat !== 'dealer'} />
        </section>
      ))}
    </div>
  );
}
