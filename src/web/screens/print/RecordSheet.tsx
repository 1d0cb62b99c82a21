import { SEATS } from '../../../rules/round.ts';
import { common } from '../../messages/common.ts';
import { Star } from './pieces.tsx';
import { Blank, Sheet } from './Sheet.tsx';
import { t } from './words.ts';

const ROUNDS = [1, 2, 3];
const HITS = [1, 2, 3, 4, 5];
const EXAMPLE = [
  ['7, 8', '7 × 8 = 56', '56'],
  ['K, 5', '10 + 5 = 15', '56 + 15 = 71'],
];

export function RecordSheet() {
  return (
    <Sheet name="record" title={t('record')} corner={<Blank label={t('name')} />}>
      <div class="sheet-box sheet-round sheet-example">
        <div>
          <h3>{t('example')}</h3>
          <p>{t('record.how')}</p>
        </div>
        <Pairs rows={EXAMPLE} />
        <p class="sheet-in-one">
          {t('record.inOne')} <span>(7 × 8) + (10 + 5) = 71</span>
        </p>
      </div>
      {ROUNDS.map((round) => (
        <div key={round} class="sheet-box sheet-round">
          <div>
            <h3>{t('record.round', { round })}</h3>
            <ul>
              {SEATS.map((seat) => (
                <li key={seat}>{common(`seat.${seat}`)}</li>
              ))}
            </ul>
            <p class="sheet-won">
              <Star /> {t('record.star')}
            </p>
          </div>
          <Pairs rows={[[], ...HITS.map(() => [])]} />
          <div class="sheet-in-one">
            <Blank label={t('record.inOne')} />
          </div>
        </div>
      ))}
    </Sheet>
  );
}

function Pairs({ rows }: { rows: readonly (readonly string[])[] }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{t('record.cards')}</th>
          <th scope="col">{t('record.sum')}</th>
          <th scope="col">{t('record.total')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([cards, sum, total], index) => (
          <tr key={index}>
            <th scope="row">{index === 0 ? t('record.dealt') : common('hit')}</th>
            <td>{cards}</td>
            <td>{sum}</td>
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
