import type { ChildReport } from '../../../learning/report.ts';
import { showSum } from '../../messages/numbers.ts';
import { Soft, Tag } from '../../ui/Text.tsx';
import { onOneLine } from '../Named.tsx';
import { namesOf } from './names.tsx';
import css from './report.module.css';
import { t } from './words.ts';

type Slip = ChildReport['slips'][number] & { madeBy?: string[] };

export function wordSlip({ kind, example }: Slip): string {
  return t('slips.example', { slip: t(`slip.${kind}`), sum: onOneLine(showSum(example.sum)), typed: example.typed });
}

/** One child's kinds of slip, or with `among` a class's. */
export function Slips({ slips, among }: { slips: readonly Slip[]; among?: readonly ChildReport[] }) {
  if (slips.length === 0) return <p>{t('slips.none')}</p>;
  return (
    <ol class={css.lines}>
      {slips.map((slip) => (
        <li key={slip.kind}>
          <div>
            {wordSlip(slip)}
            {among && <Soft>{namesOf(among.filter(({ player }) => slip.madeBy?.includes(player.id)))}</Soft>}
          </div>
          <Tag>{t('times', { count: slip.count })}</Tag>
        </li>
      ))}
    </ol>
  );
}
