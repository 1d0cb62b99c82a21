import { clsx } from 'clsx/lite';
import { writeSum } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf } from '../../../rules/games.ts';
import { CARD_RULES, type CardRule } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { TwoCards } from './pieces.tsx';
import css from './sheets.module.css';

const EXAMPLES: Record<CardRule, Pair> = {
  numbers: ['7H', '8S'],
  faces: ['KC', 'QD'],
  'face-and-number': ['JS', '4H'],
  ace: ['AD', '9C'],
};

/** The four ways that two cards make a number, each with a pair worked out. */
export function CardRules() {
  return (
    <Grid column="22%" gap={2} class={css.cardRules}>
      {CARD_RULES.map((rule) => (
        <Stack key={rule} centred gap={1} class={clsx(css.box, css.washed)}>
          <h3>{common(`rule.${rule}`)}</h3>
          <p>{common(`rule.${rule}.how`)}</p>
          <TwoCards pair={EXAMPLES[rule]} />
          <Row as="ul" centred gap={1} translate={false}>
            {choicesOf(CLASSIC, EXAMPLES[rule]).map((reading) => (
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
