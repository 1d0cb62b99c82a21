import { clsx } from 'clsx/lite';
import { SEATS } from '../../../rules/round.ts';
import { common } from '../../messages/common.ts';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Star, TickBox } from './pieces.tsx';
import { Blank, Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const ROUNDS = [1, 2, 3];
const HITS = [1, 2, 3, 4, 5];
const EXAMPLE = [
  ['7, 8', '7 × 8 = 56', '56'],
  ['K, 5', '10 + 5 = 15', '56 + 15 = 71'],
];

const CLASS_TICKS = ['sat', 'over'] as const;

export const RecordSheet = () => (
  <Record kind="record" ticks={SEATS.map((seat) => common(`seat.${seat}`))} last={t('record.inOne')} />
);

export const ClassRecordSheet = () => (
  <Record
    kind="classRecord"
    ticks={CLASS_TICKS.map((tick) => t(`classRecord.${tick}`))}
    last={t('classRecord.dealer')}
  />
);

/** `ticks` label each round's boxes, and `last` the line under it. */
function Record({ kind, ticks, last }: { kind: 'record' | 'classRecord'; ticks: string[]; last: string }) {
  return (
    <Sheet title={t(kind)} corner={<Blank label={t('name')} />}>
      <div class={clsx(css.box, css.round, css.washed)}>
        <div>
          <h3>{t('example')}</h3>
          <p>{t(`${kind}.how`)}</p>
        </div>
        <Pairs rows={EXAMPLE} />
        <p>
          {t('record.inOne')} <b translate={false}>(7 × 8) + (10 + 5) = 71</b>
        </p>
      </div>
      {ROUNDS.map((round) => (
        <div key={round} class={clsx(css.box, css.round)}>
          <Stack gap={2}>
            <h3>{t(`${kind}.round`, { round })}</h3>
            {ticks.map((tick) => (
              <Row key={tick} gap={2}>
                <TickBox /> {tick}
              </Row>
            ))}
            <Star />
            <p>{t('record.star')}</p>
          </Stack>
          <Pairs rows={[[], ...HITS.map(() => [])]} />
          <Blank label={last} />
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
          <td style={{ width: '15mm' }} />
          <th scope="col" style={{ width: '28mm' }}>
            {t('record.cards')}
          </th>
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
