import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { questionsAbout } from '../../../classroom/whole-class/discussion.ts';
import {
  type ClassHand,
  cardsLeft,
  dealerCards,
  hittingTotals,
  movesIn,
  obviousMove,
  shownPairs,
  type TeacherMove,
  undoMove,
  wins,
} from '../../../classroom/whole-class/hand.ts';
import { possibleTotals } from '../../../classroom/whole-class/totals.ts';
import type { Card, Deal } from '../../../rules/cards.ts';
import { CLASSIC, type Game, gameOf } from '../../../rules/games.ts';
import { cardName, common, gameName } from '../../messages/common.ts';
import { useTitle } from '../../platform/location.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { sea } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Party } from '../../ui/Party.tsx';
import { Question } from '../../ui/Question.tsx';
import { HitOrStay } from '../pieces/HitOrStay.tsx';
import { CardBack, PlayingCard } from '../pieces/PlayingCard.tsx';
import { Maths } from '../sums/Maths.tsx';
import { ChooseCards, Moves } from './Moves.tsx';
import { DotPlot, OddsPicture, Ways } from './panels.tsx';
import css from './Stage.module.css';
import { scriptFor, wordMove, wordQuestion } from './script.ts';
import { TotalsPier } from './TotalsPier.tsx';
import { useClicker } from './use-clicker.ts';
import { say, t } from './words.ts';

interface Props {
  hand: ClassHand;
  /** Left out on a screen that only shows the game. */
  onMove?(move: TeacherMove): void;
  /** With devices: how many children have nothing left to do, and their totals once those may be seen. */
  progress?: { ready: number; of: number; totals: readonly number[] };
  /** The children's screens are covered. */
  paused?: boolean;
  /** Stands in the cards' place until they are dealt. */
  invitation?: ComponentChildren;
  /** Beside Deal, between hands. */
  between?: ComponentChildren;
  /** One line along the bottom, once the cards are dealt. */
  joining?: ComponentChildren;
  /** For the top bar. */
  children?: ComponentChildren;
}

/** What the teacher has opened at one step. The next step closes it. */
interface Opened {
  step?: string;
  odds?: boolean;
  total?: number;
  question?: number;
}

/** The whole-class game, as the room sees it. */
export function Stage({ hand, onMove, progress, paused, invitation, between, joining, children }: Props) {
  const game = gameOf(hand);
  const { phase, pairs, dealerPairs } = hand;
  const step = [game.id, phase, pairs, dealerPairs, hand.dealerReadings.length].join();
  const [kept, keep] = useState<Opened>({});
  const opened = kept.step === step ? kept : {};
  const open = (changes: Opened) => keep({ ...opened, ...changes, step });
  const totals = useMemo(() => possibleTotals(game, shownPairs(hand)), [step]);
  const hitting = phase === 'choosing' ? hittingTotals(hand) : [];
  const picked = opened.total;
  const dealing = phase === 'dealer' || phase === 'ended';
  const inPlay = phase === 'ready' ? [] : dealing ? dealerCards(hand) : pairs;
  const [heading, ...lines] = scriptFor(hand, progress !== undefined);
  const obvious = obviousMove(hand);
  const moves = onMove ? movesIn(hand) : [];
  // With devices the server knows this without being told.
  const allOver = !progress && moves.find(({ type }) => type === 'all-over');

  useTitle(t('title'));
  useEffect(() => {
    const cards = phase === 'reading' || phase === 'dealer' ? (inPlay.at(-1) ?? []) : [];
    announce([...cards.map((card) => `${cardName(card)}.`), heading, ...lines].join(' '));
  }, [step]);
  useClicker((press) => {
    const other = moves.find(({ type }) => type !== obvious.type && type !== 'all-over');
    const move = { forward: obvious, back: undoMove(hand) && ({ type: 'undo' } as const), other }[press];
    if (move) onMove?.(move);
  });

  const plotted = progress && phase === 'choosing' ? progress.totals : undefined;
  const isOpen = picked !== undefined || opened.odds || opened.question !== undefined;
  const wide = isOpen || plotted;

  function panel() {
    const deck = opened.odds ? cardsLeft(hand) : undefined;
    if (picked !== undefined)
      return <Ways key={picked} game={game} deals={shownPairs(hand)} totals={totals} total={picked} deck={deck} />;
    if (deck) return <OddsPicture game={game} totals={hitting} deck={deck} />;
    if (opened.question !== undefined) {
      const questions = questionsAbout(hand).map((question) => wordQuestion(game, question));
      return (
        <h2>
          <Maths text={questions[opened.question % questions.length] ?? ''} />
        </h2>
      );
    }
    return (
      <>
        <h2>{heading}</h2>
        {plotted ? (
          <DotPlot game={game} totals={plotted} />
        ) : (
          lines.map((line, index) => (
            <p key={line}>
              {hitting.length > 0 && index < 2 && (
                <strong class={css.choice}>
                  <HitOrStay choice={index === 0 ? 'hit' : 'stay'} />
                </strong>
              )}
              <Maths text={line} />
            </p>
          ))
        )}
        {allOver && (
          <div>
            <Button onClick={() => onMove?.(allOver)}>{wordMove(game, allOver)}</Button>
          </div>
        )}
      </>
    );
  }

  const won =
    phase === 'ended'
      ? (progress?.totals ?? totals.map(({ total }) => total)).filter((total) => wins(hand, total))
      : [];
  return (
    <Question name={step} class={clsx(sea, css.stage)}>
      <header class={css.bar}>
        <Logo />
        <h1 class={clsx(paused && css.paused)} aria-live={progress && 'polite'}>
          {paused ? t('paused') : titleOf(hand)}
        </h1>
        {onMove && <ChooseCards key={step} hand={hand} onMove={onMove} />}
        {onMove && (
          <Button disabled={!undoMove(hand)} onClick={() => onMove({ type: 'undo' })}>
            {t('move.undo')}
          </Button>
        )}
        {children}
      </header>
      <main class={css.main}>
        <div class={css.top}>
          {phase === 'ready' && invitation ? (
            <div class={css.invitation}>{invitation}</div>
          ) : (
            !wide && <BigCards game={game} cards={inPlay.at(-1)} />
          )}
          <div class={css.panel} aria-live={wide ? 'polite' : 'off'}>
            {panel()}
          </div>
          {progress && !isOpen && (
            <strong class={css.ready} role="status">
              {phase === 'ended'
                ? t('winners', { count: won.length })
                : t(phase === 'ready' ? 'here' : 'readyCount', { ready: progress.ready, of: progress.of })}
            </strong>
          )}
        </div>
        <TotalsPier
          game={game}
          mayType={phase !== 'reading'}
          hand={hand}
          totals={totals}
          picked={picked}
          onPick={(total) => open({ total })}
        >
          {!dealing && phase !== 'ready' && <Pairs label={common('seat.dealer')} pairs={dealerPairs} />}
        </TotalsPier>
      </main>
      <footer class={css.shore}>
        <Pairs label={t(dealing ? 'ourCards' : 'soFar')} pairs={shownPairs(hand)} />
        <div class={css.moves}>
          {phase === 'ready' && between}
          {hitting.length > 0 && (
            <Button aria-pressed={opened.odds ?? false} onClick={() => open({ odds: !opened.odds, total: undefined })}>
              {t('showOdds')}
            </Button>
          )}
          {phase === 'ended' && (
            <Button onClick={() => open({ question: (opened.question ?? -1) + 1, total: undefined })}>
              {t(opened.question === undefined ? 'discuss' : 'discuss.another')}
            </Button>
          )}
          {onMove && <Moves key={step} hand={hand} onMove={onMove} />}
        </div>
        {phase !== 'ready' && joining}
      </footer>
      {won.length > 0 && <Party />}
    </Question>
  );
}

function titleOf(hand: ClassHand): string {
  const game = gameOf(hand);
  const name = game === CLASSIC ? t('title') : gameName(game);
  const isClassTurn = hand.phase === 'reading' || hand.phase === 'choosing';
  return isClassTurn ? say(game, 'title.pair', {}, { name, pair: hand.pairs.length }) : name;
}

function BigCards({ game, cards }: { game: Game; cards: readonly Card[] | undefined }) {
  return (
    <div class={css.pair} style={{ '--cards': game.deal }}>
      {cards?.map((card) => <PlayingCard key={card} card={card} dealt />) ??
        Array.from({ length: game.deal }, (_, place) => <CardBack key={place} />)}
    </div>
  );
}

function Pairs({ label, pairs }: { label: string; pairs: readonly Deal[] }) {
  return (
    <div class={css.pairs} style={{ '--pairs': pairs.flat().length / 2 }}>
      {pairs.length > 0 && label}
      {pairs.map((cards) => (
        <span key={cards[0]}>
          {cards.map((card) => (
            <PlayingCard key={card} card={card} small />
          ))}
        </span>
      ))}
    </div>
  );
}
