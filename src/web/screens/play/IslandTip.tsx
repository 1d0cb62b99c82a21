import { writeSum } from '../../../arithmetic/sum.ts';
import { tipFor } from '../../../coach/ideas.ts';
import type { Island } from '../../../coach/voyage.ts';
import { scored } from '../../../table/apply.ts';
import { isComputerIn, positionIn } from '../../../table/state.ts';
import type { View } from '../../../table/view.ts';
import { riskSentence } from '../../board/coach/Risk.tsx';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { t } from '../../board/voyage/island-words.ts';
import css from './island.module.css';

/** The island's animal speaks up when its idea is on the table. */
export default function IslandTip({ island, view }: { island: Island; view: View }) {
  const words = wordsFor(island, view);
  return words ? (
    <div class={css.tip}>
      <Speech speaker={<Animal animal={island.animal} />}>{words}</Speech>
    </div>
  ) : null;
}

function wordsFor(island: Island, { step, state }: View): string | undefined {
  if (!('pair' in step) || isComputerIn(state, step.chair)) return undefined;
  // A pair with one reading has no choosing, so its tip comes with its sum.
  const atPair =
    step.type === 'choose' || (step.type === 'answer' && step.part === 'pair' && step.choices.length === 1);
  const round = step.type === 'decide' ? scored(step) : atPair && step.round;
  const tip = round && tipFor(island, positionIn(state, round));
  if (!tip) return undefined;
  if (tip.type === 'odds') return riskSentence(round);
  return t(`tip.${tip.type}`, { sum: tip.type === 'suggest' ? writeSum(tip.reading) : '' });
}
