import { factKey, TABLES, timesTable } from '../../../arithmetic/facts.ts';
import { isOwed, type Progress, tallyOf } from '../../../arithmetic/progress.ts';
import { type Sum, writeSum } from '../../../arithmetic/sum.ts';
import { t } from '../../game/players/words.ts';
import { Mark } from './Mark.tsx';

export function FactGrid({ progress }: { progress: Progress }) {
  return (
    <>
      <table class="facts-grid">
        <caption class="unseen">{t('grid.caption')}</caption>
        <thead>
          <tr>
            <th scope="col">×</th>
            {TABLES.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TABLES.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {timesTable(row).map((fact) => (
                <td key={fact.right}>
                  <FactTile progress={progress} fact={fact} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="facts-key">
        {(['known', 'owed'] as const).map((standing) => (
          <li key={standing}>
            <span class={`facts-tile ${standing}`} aria-hidden="true">
              <Mark standing={standing} />
            </span>
            {t(standing)}
          </li>
        ))}
        <li>
          <span class="facts-tile" />
          {t('unseen')}
        </li>
      </ul>
      <p class="soft">{t('grid.key')}</p>
    </>
  );
}

/** A fact's mark and count, or a blank. */
export function FactTile({ progress, fact }: { progress: Progress; fact: Sum }) {
  const [right, tried] = tallyOf(progress, factKey(fact));
  if (tried === 0) return <span class="facts-tile" />;
  const standing = isOwed(progress, fact) ? 'owed' : 'known';
  return (
    <span
      class={`facts-tile ${standing}`}
      role="img"
      aria-label={`${writeSum(fact)}: ${t('tally', { right, tried })}. ${t(standing)}`}
    >
      <Mark standing={standing} />
      <span>
        {right}
        <wbr />/{tried}
      </span>
    </span>
  );
}
