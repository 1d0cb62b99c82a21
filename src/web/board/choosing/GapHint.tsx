import { useState } from 'preact/hooks';
import type { Game } from '../../../rules/games.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import css from './choosing.module.css';
import { t } from './words.ts';

/** How much room is left, for a child who asks. */
export default function GapHint({ game: { pier }, total }: { game: Game; total: number }) {
  const [isShown, show] = useState(false);
  const gap = pier.end - total;
  const words = t('gap', { gap });
  const equation = `${total} + ${gap} = ${pier.end}`;

  function reveal() {
    show(true);
    announce(`${equation}. ${words}`);
  }

  return (
    <>
      <Button aria-expanded={isShown} onClick={reveal}>
        {t('hint')}
      </Button>
      {isShown && (
        <p class={css.gap} data-hint>
          <strong translate={false}>{equation}</strong> {words}
        </p>
      )}
    </>
  );
}
