import { useState } from 'preact/hooks';
import type { Game } from '../../../rules/games.ts';
import { inGame, showEquation } from '../../messages/numbers.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { t as sums } from '../sums/words.ts';
import css from './choosing.module.css';
import { t } from './words.ts';

interface Props {
  game: Game;
  total: number;
  /** More help with choosing. */
  tip?: string | undefined;
}

/** How much room is left, for a child who asks. It covers a pier, so a second tap puts it away. */
export default function GapHint({ game, total, tip }: Props) {
  const [isShown, show] = useState(false);
  const gap = game.pier.end - total;
  const words = t('gap', inGame(game, { gap }));
  const equation =
    total > 0 ? showEquation({ left: total, op: game.pier.tenths ? 'add-tenths' : 'add', right: gap }) : '';

  function toggle() {
    show(!isShown);
    if (!isShown) announce([equation && `${equation}.`, words, tip].filter(Boolean).join(' '));
  }

  return (
    <>
      <Button once aria-expanded={isShown} onClick={toggle}>
        {sums('hintTitle')}
      </Button>
      {isShown && (
        <p class={css.gap} data-hint>
          <strong translate={false}>{equation}</strong> {words} {tip && <span>{tip}</span>}
        </p>
      )}
    </>
  );
}
