import type { ComponentChildren, ComponentProps } from 'preact';
import type { Sum } from '../../arithmetic/sum.ts';
import { rankOf } from '../../rules/cards.ts';
import type { Game } from '../../rules/games.ts';
import { CLASSIC } from '../../rules/games.ts';
import type { HeldPair } from '../../rules/round.ts';
import type { Command } from '../../table/commands.ts';
import { common } from '../messages/common.ts';
import { inGame, showEquation, showSum, showTotal } from '../messages/numbers.ts';
import { Button } from '../ui/Button.tsx';
import { Row } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Soft } from '../ui/Text.tsx';
import css from './Panel.module.css';
import { HitOrStay } from './pieces/HitOrStay.tsx';
import type { Parts } from './Scene.tsx';
import { SumPad } from './sums/SumPad.tsx';
import { t } from './words.ts';

const PickCards = lazy(() => import('./choosing/PickCards.tsx'));
const PlaceCards = lazy(() => import('./choosing/PlaceCards.tsx'));
const GapHint = lazy(() => import('./choosing/GapHint.tsx'), { optional: true });

const choosingIn = ({ kind }: Game) => (kind === 'brackets' || kind === 'thousand' ? PlaceCards : PickCards);

export function preloadChoosing(game: Game): void {
  if (game.kind !== 'classic') for (const part of [choosingIn(game), GapHint]) part.preload();
}

/** A child's own cards. A table and the whole-class game ask the same four questions about them. */
export interface OwnPair {
  game: Game;
  name: string;
  cards: HeldPair;
  choices: readonly Sum[];
  /** As far as the child has worked it out. */
  total: number;
  mayChange: boolean;
  suitless?: boolean | undefined;
  send(command: Extract<Command, { type: 'choose' | 'reconsider' | 'keep' | 'hit' | 'stay' }>): unknown;
}

export function askReading(own: OwnPair): Parts {
  const { game, name, cards, choices, total, send } = own;
  const { end } = game.pier;
  if (game.kind !== 'classic') {
    const Choosing = choosingIn(game);
    return {
      heading: t('choose.cards', { name, kind: game.kind }),
      beside: <Choosing key={cards.cards.join()} {...own} />,
    };
  }
  return {
    heading: t('choose', { name, a: rankOf(cards.cards[0]), b: rankOf(cards.cards[1]) }),
    cards,
    beside: <Soft>{total > 0 ? t('choose.more', { total, end }) : common('aim', { end })}</Soft>,
    body: (
      <fieldset
        class={css.readings}
        style={{ '--across': choices.length === 3 || choices.length > 4 ? 3 : 2 }}
        aria-labelledby="question"
        translate={false}
      >
        {choices.map(({ left, op, right }, index) => (
          <Button
            key={index}
            data-say
            data-focus={index === 0 || undefined}
            onClick={() => send({ type: 'choose', reading: { left, op, right } })}
          >
            {showSum({ left, op, right })}
          </Button>
        ))}
      </fieldset>
    ),
  };
}

/** Asks a step of the reading, or once that is solved, the total. */
export function askSum(own: OwnPair, isTotal: boolean, pad: ComponentProps<typeof SumPad>): Parts {
  const { game, name, cards, total } = own;
  const { reading } = cards;
  function note() {
    if (reading && isTotal) return t('answer.yes', { equation: showEquation(reading) });
    if (reading?.bracket) return bracketNote(reading, pad.sum);
    return total > 0 ? t('answer.next', inGame(game, { total })) : '';
  }
  return {
    heading: t(isTotal ? 'answer.total' : 'answer.pair', { name }),
    cards,
    beside: changeButton(own),
    body: <SumPad {...pad} askedBy="question" note={note()} />,
  };
}

/** The whole expression, and which of its two steps `asked` is. */
export function bracketNote(reading: Sum, asked: Sum): string {
  return t(asked.bracket ? 'brackets.then' : 'brackets.first', { expression: showSum(reading) });
}

export function askAnotherWay({ game, cards, total, send }: OwnPair, working: ComponentChildren): Parts {
  return {
    heading: t('over', inGame(game, { total })),
    cards,
    beside: working,
    body: (
      <>
        <p id="another-way" data-say>
          {t(game === CLASSIC ? 'over.ask' : 'over.askOnce')}
        </p>
        <Button
          look="primary"
          big
          data-focus
          aria-describedby="question another-way"
          onClick={() => send({ type: 'reconsider' })}
        >
          {t('over.retry')}
        </Button>
        <Button onClick={() => send({ type: 'keep' })}>{t('over.keep')}</Button>
      </>
    ),
  };
}

interface Decision {
  working: ComponentChildren;
  /** The words that put the question. They take the focus, so that a stray Enter decides nothing. */
  prompt: ComponentChildren;
  mayStay: boolean;
  isLastHit?: boolean;
  coach?: ComponentChildren;
}

export function askHitOrStay(own: OwnPair, { working, prompt, mayStay, isLastHit, coach }: Decision): Parts {
  const { game, name, cards, total, send } = own;
  return {
    heading: t(total === game.pier.end ? 'exactly' : 'youHave', { name, total: showTotal(game, total) }),
    cards,
    beside: working,
    body: (
      <>
        {prompt}
        <div class={css.decision}>
          <Button look="gold" big aria-describedby="hit-means" onClick={() => send({ type: 'hit' })}>
            <HitOrStay choice="hit" />
            <small id="hit-means" aria-hidden="true">
              {t(isLastHit ? 'hit.last' : 'hit.means', { count: game.deal })}
            </small>
          </Button>
          {mayStay && (
            <Button look="primary" big aria-describedby="stay-means" onClick={() => send({ type: 'stay' })}>
              <HitOrStay choice="stay" />
              <small id="stay-means" aria-hidden="true">
                {t('stay.means', inGame(game, { total }))}
              </small>
            </Button>
          )}
        </div>
        <Row fill gap={2}>
          {changeButton(own)}
          {game !== CLASSIC && total < game.pier.end && <GapHint game={game} total={total} />}
          {coach}
        </Row>
      </>
    ),
  };
}

function changeButton({ mayChange, send }: OwnPair) {
  return mayChange && <Button onClick={() => send({ type: 'reconsider' })}>{t('change')}</Button>;
}
