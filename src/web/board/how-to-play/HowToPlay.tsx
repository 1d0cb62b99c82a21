import { writeEquation } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { cardRule } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { Die } from '../pieces/Die.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './HowToPlay.module.css';
import { t } from './words.ts';

const EXAMPLES: Pair[] = [
  ['10C', '9D'],
  ['KS', 'QH'],
  ['KD', '4C'],
  ['AS', '9H'],
];
const WAYS_TO_WIN = ['over', 'bothOver', 'dealerOver', 'closest'] as const;
const RULINGS = [
  'hit',
  'change',
  'faceUp',
  'eighty',
  'hundred',
  'bothOver',
  'oneOver',
  'tie',
  'dice',
  'match',
] as const;

export default function HowToPlay() {
  return (
    <Stack class={css.rules}>
      <Notice centred class={css.goal}>
        {t('goal')}
      </Notice>
      <Stack as="ol" gap={4}>
        <Stack as="li" gap={2}>
          <Row as="h3" gap={2}>
            1. {t('seats')} <Die face={6} /> <Die face={3} />
          </Row>
          <p>{t('seats.how')}</p>
        </Stack>
        <Stack as="li" gap={2}>
          <h3>2. {t('cards')}</h3>
          <p>{t('cards.how')}</p>
          <Grid column="19rem">
            {EXAMPLES.map((pair) => (
              <Example key={pair[0]} pair={pair} />
            ))}
          </Grid>
        </Stack>
        <Stack as="li" gap={2}>
          <h3>3. {t('turn')}</h3>
          <p>{t('turn.how')}</p>
          <p>
            <strong>{t('turn.dealer')}</strong>
          </p>
        </Stack>
        <Stack as="li" gap={2}>
          <h3>4. {t('win')}</h3>
          <ul>
            {WAYS_TO_WIN.map((way) => (
              <li key={way}>{t(`win.${way}`)}</li>
            ))}
          </ul>
        </Stack>
      </Stack>
      <Panel as="section">
        <h3>{t('rulings')}</h3>
        <Soft>{t('rulings.why')}</Soft>
        <Grid as="ul" column="18rem">
          {RULINGS.map((ruling) => (
            <li key={ruling}>
              <b>{t(`${ruling}.q`)}</b>
              <div>
                {t(`${ruling}.a`)}
                {ruling === 'hit' && <p translate={false}>(7 × 8) + (10 + 5) = 71</p>}
              </div>
            </li>
          ))}
        </Grid>
      </Panel>
    </Stack>
  );
}

function Example({ pair }: { pair: Pair }) {
  const rule = cardRule(pair);
  return (
    <Panel>
      <Row>
        <Row gap={1}>
          <PlayingCard card={pair[0]} />
          <PlayingCard card={pair[1]} />
        </Row>
        <div class={css.example}>
          <strong>{common(`rule.${rule}`)}</strong>
          <p>{common(`rule.${rule}.how`)}</p>
          <Row gap={2} translate={false}>
            {distinctReadings(pair).map((reading) => (
              <Tag key={reading.value}>{writeEquation(reading)}</Tag>
            ))}
          </Row>
        </div>
      </Row>
    </Panel>
  );
}
