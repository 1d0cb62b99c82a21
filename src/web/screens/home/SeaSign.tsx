import whale from '@twemoji/svg/1f433.svg';
import { t } from '../../board/voyage/island-words.ts';
import { t as voyage } from '../../board/voyage/words.ts';
import chart from './chart.module.css';
import css from './sea-sign.module.css';

interface Props {
  best: number | undefined;
  isNext: boolean;
  onPick(place: 'sea'): void;
}

/** The open sea on the map, with the child's best trip. */
export default function SeaSign({ best, isNext, onPick }: Props) {
  return (
    <button
      type="button"
      class={`${chart.island} ${css.sign}`}
      aria-label={best ? `${voyage('sea')}, ${t('sea.best', { best })}` : voyage('sea')}
      aria-current={isNext ? 'step' : undefined}
      onClick={() => onPick('sea')}
    >
      <img src={whale} alt="" />
      <span class={chart.name}>{voyage('sea')}</span>
      {best && <b>{t('sea.best.short', { best })}</b>}
    </button>
  );
}
