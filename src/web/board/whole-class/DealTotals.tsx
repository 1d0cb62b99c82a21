import { clsx } from 'clsx/lite';
import { useMemo, useState } from 'preact/hooks';
import { possibleTotals } from '../../../classroom/whole-class/totals.ts';
import type { Deal } from '../../../rules/cards.ts';
import type { Game } from '../../../rules/games.ts';
import { Ways } from './panels.tsx';
import css from './Stage.module.css';
import { TotalsPier } from './TotalsPier.tsx';

/** The totals that some deals can make, outside any hand. It needs a parent about 40 em wide. */
export function DealTotals({ game, deals }: { game: Game; deals: readonly Deal[] }) {
  const about = [game.id, deals].join();
  const totals = useMemo(() => possibleTotals(game, deals), [about]);
  const [kept, keep] = useState<{ about: string; total: number | undefined }>();
  const picked = kept?.about === about ? kept.total : undefined;
  return (
    <div>
      <TotalsPier
        game={game}
        totals={totals}
        typing="always"
        picked={picked}
        onPick={(total) => keep({ about, total })}
      />
      <div class={clsx(picked !== undefined && css.panel)} aria-live="polite">
        {picked !== undefined && <Ways key={picked} game={game} deals={deals} totals={totals} total={picked} />}
      </div>
    </div>
  );
}
