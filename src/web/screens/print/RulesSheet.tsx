import { clsx } from 'clsx/lite';
import { CLASSIC, type Game } from '../../../rules/games.ts';
import { exampleTurn } from '../../board/how-to-play/examples.ts';
import { Die } from '../../board/pieces/Die.tsx';
import { gameName } from '../../messages/common.ts';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { CardRules } from './CardRules.tsx';
import { Cards } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t, wordsFor } from './words.ts';

const STEPS = ['seats', 'pair', 'turn', 'win'] as const;
const RULINGS = ['hits', 'fixed', 'dice', 'over', 'ties', 'match'] as const;

export function RulesSheet({ game }: { game: Game }) {
  const say = wordsFor(game);
  const isOurs = game !== CLASSIC;
  const { dealt, hit, line } = exampleTurn(game);
  const step = (name: (typeof STEPS)[number]) => (
    <div class={css.step}>
      <b class={css.number}>{STEPS.indexOf(name) + 1}</b>
      <h3>{say(`rules.${name}.title`)}</h3>
      <p>{say(`rules.${name}`)}</p>
    </div>
  );

  return (
    <Sheet class={css.rules} title={isOurs ? gameName(game) : t('rules')} corner={<p>{t('rules.for')}</p>}>
      <b class={clsx(css.box, css.banner)}>{say('rules.aim')}</b>
      <p class={css.small}>{say('rules.whose')}</p>
      <Row gap={5}>
        {step('seats')}
        <span class={css.pair}>
          <Die face={5} />
          <Die face={3} />
        </span>
      </Row>
      {step('pair')}
      <CardRules game={game} />
      <Row gap={5}>
        {step('turn')}
        <figure translate={false}>
          <Cards cards={dealt.cards} spare={dealt.reading.spare} /> +{' '}
          <Cards cards={hit.cards} spare={hit.reading.spare} />
          <figcaption>{line}</figcaption>
        </figure>
      </Row>
      {Number.isFinite(game.hits) && <b class={css.limit}>{say('rules.limit')}</b>}
      {step('win')}
      <Stack gap={1} class={clsx(css.box, css.sea, css.small)}>
        <h3>{t('rulings')}</h3>
        <Grid as="ul" column="40%" gap={2}>
          {RULINGS.filter((ruling) => !isOurs || ruling !== 'fixed').map((ruling) => (
            <li key={ruling}>
              <b>{t(`ruling.${ruling}.ask`)}</b> {say(`ruling.${ruling}`)}
            </li>
          ))}
        </Grid>
      </Stack>
    </Sheet>
  );
}
