import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { questionsAbout } from '../../../classroom/whole-class/discussion.ts';
import {
  type ClassHand,
  cardsLeft,
  movesIn,
  obviousMove,
  shownPairs,
  type TeacherMove,
  undoMove,
  wins,
} from '../../../classroom/whole-class/hand.ts';
import { possibleTotals } from '../../../classroom/whole-class/totals.ts';
import type { Pair } from '../../../rules/cards.ts';
import { cardName, common } from '../../messages/common.ts';
import { useTitle } from '../../platform/location.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { sea } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Party } from '../../ui/Party.tsx';
import { Question } from '../../ui/Question.tsx';
import { CardBack, PlayingCard } from '../pieces/PlayingCard.tsx';
import { Maths } from '../sums/Maths.tsx';
import { DotPlot, OddsPicture, Ways } from './panels.tsx';
import css from './Stage.module.css';
import { scriptFor, wordMove, wordQuestion } from './script.ts';
import { TotalsPier } from './TotalsPier.tsx';
import { useClicker } from './use-clicker.ts';
import { t } from './words.ts';

interface Props {
  hand: ClassHand;
  /** Left out on a screen that only shows the game. */
  onMove?(move: TeacherMove): void;
  /** With devices: how many children have nothing left to do, and their totals once those may be seen. */
  progress?: { ready: number; of: number; totals: readonly number[] };
  /** For the top bar. */
  children?: ComponentChildren;
}

/** With more totals than this, their pins need some of the panel's room. */
const CROWD = 12;

/** What the teacher has opened at one step. The next step closes it. */
interface Opened {
  step?: string;
  odds?: boolean;
  total?: number;
  question?: number;
}

/** The whole-class game, as the room sees it. */
export function Stage({ hand, onMove, progress, children }: Props) {
  const { phase, pairs, dealerPairs } = hand;
  const step = [phase, pairs, dealerPairs, hand.dealerReadings.length].join();
  const [kept, keep] = useState<Opened>({});
  const opened = kept.step === step ? kept : {};
  const open = (changes: Opened) => keep({ ...opened, ...changes, step });
  const totals = useMemo(() => possibleTotals(shownPairs(hand)), [step]);
  const standing = totals.flatMap(({ total, standing }) => (standing ? [total] : []));
  const picked = totals.find(({ total }) => total === opened.total);
  const dealing = phase === 'dealer' || phase === 'ended';
  const inPlay = phase === 'ready' ? [] : dealing ? dealerPairs : pairs;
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

  function button(move: TeacherMove) {
    const first = JSON.stringify(move) === JSON.stringify(obvious);
    const label = wordMove(move);
    return (
      <Button
        key={label}
        look={first ? 'primary' : undefined}
        data-focus={first || undefined}
        onClick={() => onMove?.(move)}
      >
        {label}
      </Button>
    );
  }

  const plotted = progress && phase === 'choosing' ? progress.totals : undefined;
  const wide = picked || opened.odds || plotted || opened.question !== undefined;

  function panel() {
    if (picked) return <Ways key={picked.total} possible={picked} deck={opened.odds ? cardsLeft(hand) : undefined} />;
    if (opened.odds) return <OddsPicture totals={standing} deck={cardsLeft(hand)} small={totals.length > CROWD} />;
    if (opened.question !== undefined) {
      const questions = questionsAbout(hand).map(wordQuestion);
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
          <DotPlot totals={plotted} />
        ) : (
          lines.map((line) => (
            <p key={line}>
              <Maths text={line} />
            </p>
          ))
        )}
        {allOver && <div>{button(allOver)}</div>}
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
        <h1>{phase === 'reading' || phase === 'choosing' ? t('title.pair', { pair: pairs.length }) : t('title')}</h1>
        {onMove && (
          <Button disabled={!undoMove(hand)} onClick={() => onMove({ type: 'undo' })}>
            {t('move.undo')}
          </Button>
        )}
        {children}
      </header>
      <main class={css.main}>
        <div class={css.top}>
          {!wide && <BigPair pair={inPlay.at(-1)} />}
          <div
            class={clsx(css.panel, totals.length > CROWD && !opened.odds && css.compact)}
            aria-live={wide ? 'polite' : 'off'}
          >
            {panel()}
          </div>
          {progress && !opened.odds && !picked && opened.question === undefined && (
            <strong class={css.ready} role="status">
              {phase === 'ended'
                ? t('winners', { count: won.length })
                : t(phase === 'ready' ? 'here' : 'readyCount', { ready: progress.ready, of: progress.of })}
            </strong>
          )}
        </div>
        <TotalsPier
          hand={hand}
          totals={totals}
          picked={picked?.total}
          onPick={(total) => open({ total: total === opened.total ? undefined : total })}
        >
          {!dealing && phase !== 'ready' && <Pairs label={common('seat.dealer')} pairs={dealerPairs} />}
        </TotalsPier>
      </main>
      <footer class={css.shore}>
        <Pairs label={t(dealing ? 'ourCards' : 'soFar')} pairs={shownPairs(hand)} />
        <div class={css.moves}>
          {phase === 'choosing' && standing.length > 0 && (
            <Button aria-pressed={opened.odds ?? false} onClick={() => open({ odds: !opened.odds, total: undefined })}>
              {t('showOdds')}
            </Button>
          )}
          {phase === 'ended' && (
            <Button onClick={() => open({ question: (opened.question ?? -1) + 1, total: undefined })}>
              {t(opened.question === undefined ? 'discuss' : 'discuss.another')}
            </Button>
          )}
          {moves.filter(({ type }) => type !== 'all-over').map(button)}
        </div>
      </footer>
      {won.length > 0 && <Party />}
    </Question>
  );
}

function BigPair({ pair }: { pair: Pair | undefined }) {
  return (
    <div class={css.pair}>
      {pair?.map((card) => <PlayingCard key={card} card={card} dealt />) ?? [
        <CardBack key="a" />,
        <CardBack key="b" />,
      ]}
    </div>
  );
}

function Pairs({ label, pairs }: { label: string; pairs: readonly Pair[] }) {
  return (
    <div class={css.pairs} style={{ '--pairs': pairs.length }}>
      {pairs.length > 0 && label}
      {pairs.map(([left, right]) => (
        <span key={left}>
          <PlayingCard card={left} small />
          <PlayingCard card={right} small />
        </span>
      ))}
    </div>
  );
}
