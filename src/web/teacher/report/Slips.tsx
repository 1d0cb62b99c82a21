import type { ChildReport } from '../../../learning/report.ts';
import { showSum } from '../../messages/numbers.ts';
import { Soft, Tag } from '../../ui/Text.tsx';
import { namesOf } from './names.tsx';
import css from './report.module.css';
import { t } from './words.ts';

type Slip = ChildReport['slips'][number] & { madeBy?: string[] };

const unbroken = (words: string) => words.replaceAll(' ', '\u00a0');

/** One child's kinds of slip, or with `among` a class's. */
export function Slips({ slips, among }: { slips: readonly Slip[]; among?: readonly ChildReport[] }) {
  if (slips.length === 0) return <p>{t('slips.none')}</p>;
  return (
    <ol class={css.lines}>
      {slips.map(({ kind, count, example, madeBy }) => (
        <li key={kind}>
          <div>
            {t('slips.example', {
              slip: t(`slip.${kind}`),
              sum: unbroken(showSum(example.sum)),
              typed: example.typed,
            })}
            {among && <Soft>{namesOf(among.filter(({ player }) => madeBy?.includes(player.id)))}</Soft>}
          </div>
          <Tag>{t('times', { count })}</Tag>
        </li>
      ))}
    </ol>
  );
}
