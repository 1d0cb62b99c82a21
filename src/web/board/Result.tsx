import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../rules/outcome.ts';
import type { Snapshot } from '../../table/connection.ts';
import type { View } from '../../table/view.ts';
import { announce } from '../ui/announce.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Row } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Soft } from '../ui/Text.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import Lengths from './result/Lengths.tsx';
import css from './result/Podium.module.css';
import Podium from './result/Podium.tsx';
import { resultLines, verdictOf } from './result/verdict.ts';
import { t } from './result/words.ts';
import { Scene } from './Scene.tsx';
import { t as board } from './words.ts';

const HowClose = lazy(() => import('./result/HowClose.tsx'));

interface Props {
  view: View;
  snapshot: Snapshot;
  outcome: Outcome;
  /** Only if this device may. */
  nextRound: (() => void) | undefined;
  onPlayAgain?: () => void;
  /** Takes the place of "Play again". */
  ending?: (view: View) => ComponentChildren;
  savedFor?: ComponentChildren;
  onLookBack(): void;
  /** Under the heading. */
  children: ComponentChildren;
}

/** Who won and why, and the ways on. */
export default function Result({
  view,
  snapshot,
  outcome,
  nextRound,
  onPlayAgain,
  ending,
  savedFor,
  onLookBack,
  children,
}: Props) {
  const { who, why, match } = verdictOf(view, outcome);
  const last = view.step.type === 'game-over';
  const onward = last ? onPlayAgain : nextRound;
  const own = last && ending?.(view);

  const [isAsking, ask] = useState(false);
  const played = view.hands.filter(({ player, total }) => total !== null && snapshot.mine.includes(player.id));

  // After the board has told of the move that ended the round.
  useEffect(() => queueMicrotask(() => announce(resultLines(view).join(' '))), [view.state.askedAt]);

  return (
    <>
      <h2 id="question">
        <Sentence view={view} text={match || who} />
      </h2>
      {children}
      <Scene>
        {match ? <Lengths view={view} /> : <Sentence view={view} text={why} />}
        {!match && <Podium view={view} />}
        {/* On an island, its animal's last word takes this room. */}
        {match && !children && (
          <Soft>
            <Sentence view={view} text={`${t('lastRound')} ${why}`} />
          </Soft>
        )}
      </Scene>
      {savedFor}
      {isAsking && (
        <Dialog title={t('howClose.title')} onClose={() => ask(false)}>
          <HowClose view={view} hands={played} />
        </Dialog>
      )}
      <Row fill gap={2}>
        <Button class={css.minor} onClick={onLookBack}>
          {board('lookBack')}
        </Button>
        {played.length > 0 && (
          <Button class={css.minor} aria-haspopup="dialog" onClick={() => ask(true)}>
            {t('howClose')}
          </Button>
        )}
        {own}
        {!own && onward && (
          <Button look="primary" big data-focus onClick={onward}>
            {last ? t('playAgain') : board('nextRound')}
          </Button>
        )}
      </Row>
    </>
  );
}
