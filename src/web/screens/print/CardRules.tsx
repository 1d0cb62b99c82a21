import { clsx } from 'clsx/lite';
import { writeSum } from '../../../arithmetic/sum.ts';
import { type Card, type Pair, rankOf } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf, type Game } from '../../../rules/games.ts';
import { CARD_RULES, type CardRule, type Reading } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Cards } from './pieces.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const PAIRS: Record<CardRule, Pair> = {
  numbers: ['7H', '8S'],
  faces: ['KC', 'QD'],
  'face-and-number': ['JS', '4H'],
  ace: ['AD', '9C'],
};

const TABLE_CARDS: readonly Card[] = ['8H', 'AS', 'JD', 'QC'];

interface Rule {
  name: string;
  how: string;
  cards: readonly Card[];
  readings: Reading[];
}

function rulesOf(game: Game): Rule[] {
  if (!game.table) {
    return CARD_RULES.map((rule) => ({
      name: common(`rule.${rule}`),
      how: common(`rule.${rule}.how`),
      cards: PAIRS[rule],
      readings: choicesOf(CLASSIC, PAIRS[rule]),
    }));
  }
  return TABLE_CARDS.map((card) => {
    const [rank, readings] = [rankOf(card), choicesOf(game, [card, card])];
    return {
      name: t('tableCard', { rank }),
      how: t('tableCard.how', { rank, value: readings[0]?.right ?? 0 }),
      cards: [card],
      readings,
    };
  });
}

/** The four ways that a game's cards make a number, each with an example worked out. */
export function CardRules({ game }: { game: Game }) {
  return (
    <Grid column="22%" gap={2} class={css.cardRules}>
      {rulesOf(game).map(({ name, how, cards, readings }) => (
        <Stack key={name} centred gap={1} class={clsx(css.box, css.washed)}>
          <h3>{name}</h3>
          <p>{how}</p>
          <Cards cards={cards} />
          <Row as="ul" centred gap={1} translate={false}>
            {readings.map((reading) => (
              <li key={reading.value}>
                {writeSum(reading)} = <b>{reading.value}</b>
              </li>
            ))}
          </Row>
        </Stack>
      ))}
    </Grid>
  );
}
