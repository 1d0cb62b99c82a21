import type { View } from '../../../table/view.ts';
import { t } from '../../board/voyage/island-words.ts';
import { Lifebuoys } from '../../board/voyage/Lifebuoys.tsx';
import { tripAfterRound } from '../../client/open-sea.ts';
import css from './ending.module.css';

/** The trip's lifebuoys and planks. They change when the result is shown, though the table knew it sooner. */
export default function SeaScore({ view }: { view: View }) {
  const { lifebuoys, planks } = tripAfterRound(view.state);
  return (
    <p class={css.score}>
      <Lifebuoys left={lifebuoys} /> <b>{t('sea.planks', { planks })}</b>
    </p>
  );
}
