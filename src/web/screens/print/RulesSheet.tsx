import { clsx } from 'clsx/lite';
import { Die } from '../../board/pieces/Die.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { CardRules } from './CardRules.tsx';
import { TwoCards } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const RULINGS = ['hits', 'fixed', 'dice', 'over', 'ties', 'match'] as const;

export function RulesSheet() {
  return (
    <Sheet class={css.rules} title={t('rules')} corner={<p>{t('rules.for')}</p>}>
      <b class={clsx(css.box, css.banner)}>{t('rules.aim')}</b>
      <Row gap={5}>
        <Step number={1} name="seats" />
        <span class={css.pair}>
          <Die face={5} />
          <Die face={3} />
        </span>
      </Row>
      <Step number={2} name="pair" />
      <CardRules />
      <Row gap={5}>
        <Step number={3} name="turn" />
        <figure translate={false}>
          <TwoCards pair={['7D', '8C']} /> + <TwoCards pair={['KH', '5S']} />
          <figcaption>(7 × 8) + (10 + 5) = 71</figcaption>
        </figure>
      </Row>
      <Step number={4} name="win" />
      <Stack gap={1} class={clsx(css.box, css.sea, css.small)}>
        <h3>{t('rulings')}</h3>
        <Grid as="ul" column="40%" gap={2}>
          {RULINGS.map((ruling) => (
            <li key={ruling}>
              <b>{t(`ruling.${ruling}.ask`)}</b> {t(`ruling.${ruling}`)}
            </li>
          ))}
        </Grid>
      </Stack>
    </Sheet>
  );
}

function Step({ number, name }: { number: number; name: 'seats' | 'pair' | 'turn' | 'win' }) {
  return (
    <div class={css.step}>
      <b class={css.number}>{number}</b>
      <h3>{t(`rules.${name}.title`)}</h3>
      <p>{t(`rules.${name}`)}</p>
    </div>
  );
}
