import { clsx } from 'clsx/lite';
import { type ComponentChildren, Fragment } from 'preact';
import { rankOf } from '../../../rules/cards.ts';
import { CLASSIC, type Game } from '../../../rules/games.ts';
import { SEATS } from '../../../rules/round.ts';
import { exampleTurn } from '../../board/how-to-play/examples.ts';
import { common, gameName } from '../../messages/common.ts';
import { showEquation, showTotal } from '../../messages/numbers.ts';
import { Row, Stack } from '../../ui/Layout.tsx';
import { TickBox } from './pieces.tsx';
import { Blank, Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t, wordsFor } from './words.ts';

const ROUNDS = [1, 2, 3];
const CLASS_TICKS = ['sat', 'over', 'won'] as const;

export function RecordSheet({ game }: { game: Game }) {
  const say = wordsFor(game);
  const title = game === CLASSIC ? t('record') : gameName(game);
  return (
    <Sheet title={title} corner={<Blank label={t('name')} />}>
      <Example game={game} how={t('record.how')}>
        <p>{say('record.planks.how')}</p>
      </Example>
      {ROUNDS.map((round) => (
        <Round
          key={round}
          game={game}
          title={t('record.round', { round })}
          ticks={SEATS.map((seat) => common(`seat.${seat}`))}
        >
          <Blank label={t('record.inOne')} />
          <PlankSum terms={[t('record.stood'), say('record.bonus')]} total={t('record.planks')} />
        </Round>
      ))}
      <div class={clsx(css.box, css.sea)}>
        <PlankSum terms={ROUNDS.map((round) => t('record.round', { round }))} total={t('record.match')} />
      </div>
    </Sheet>
  );
}

export function ClassRecordSheet({ game }: { game: Game }) {
  const ticks = CLASS_TICKS.map((tick) => t(`classRecord.${tick}`));
  return (
    <Sheet title={t('classRecord')} corner={<Blank label={t('name')} />}>
      <Example game={game} how={t('classRecord.how')} />
      {ROUNDS.map((round) => (
        <Round key={round} game={game} title={t('classRecord.round', { round })} ticks={ticks}>
          <Blank label={t('classRecord.dealer')} />
        </Round>
      ))}
    </Sheet>
  );
}

function Example({ game, how, children }: { game: Game; how: string; children?: ComponentChildren }) {
  const { dealt, hit, total, line } = exampleTurn(game);
  const [first, second, both] = [dealt.reading.value, hit.reading.value, total].map((each) => showTotal(game, each));
  const totals = [first, `${first} + ${second} = ${both}`];
  const rows = [dealt, hit].map(({ cards, reading }, row) => [
    cards.map(rankOf).join(', '),
    showEquation(reading),
    totals[row],
  ]);
  return (
    <div class={clsx(css.box, css.round, css.washed)}>
      <div>
        <h3>{t('example')}</h3>
        <p>{how}</p>
      </div>
      <Pairs rows={rows} />
      <div>
        <p>
          {t('record.inOne')} <b translate={false}>{line}</b>
        </p>
        {children}
      </div>
    </div>
  );
}

interface RoundProps {
  game: Game;
  title: string;
  ticks: string[];
  /** The lines under the table. */
  children: ComponentChildren;
}

function Round({ game, title, ticks, children }: RoundProps) {
  // The smallest tables take more hits to get anywhere.
  const rows = game.table && game.table < 4 ? 8 : Math.min(6, game.hits + 1);
  return (
    <div class={clsx(css.box, css.round, css.blankRound)}>
      <Stack gap={2}>
        <h3>{title}</h3>
        {ticks.map((tick) => (
          <Row key={tick} gap={2}>
            <TickBox /> {tick}
          </Row>
        ))}
      </Stack>
      <Pairs rows={Array(rows).fill([])} />
      <Stack gap={2}>{children}</Stack>
    </div>
  );
}

/** An addition with a labelled box for each number. */
function PlankSum({ terms, total }: { terms: string[]; total: string }) {
  return (
    <p class={css.plankSum}>
      {terms.map((term, index) => (
        <Fragment key={term}>
          <span>{term}</span>
          <b>{index < terms.length - 1 ? '+' : '='}</b>
        </Fragment>
      ))}
      <span>
        <b>{total}</b>
      </span>
    </p>
  );
}

function Pairs({ rows }: { rows: readonly (readonly (string | undefined)[])[] }) {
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
